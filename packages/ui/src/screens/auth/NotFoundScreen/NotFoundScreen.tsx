import { ArrowLeft, Signpost } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { DeadEnd } from '../DeadEnd/DeadEnd';

export interface NotFoundScreenProps {
  onGoBack: () => void;
}

export function NotFoundScreen({ onGoBack }: NotFoundScreenProps): ReactNode {
  return (
    <DeadEnd
      icon={Signpost}
      tone="accent"
      code="404"
      title="Oops! Page Not Found"
      message="There is nothing at this address. The link may be old, or have a typo in it."
    >
      <Button icon={ArrowLeft} onPress={onGoBack}>
        Go Back
      </Button>
    </DeadEnd>
  );
}
