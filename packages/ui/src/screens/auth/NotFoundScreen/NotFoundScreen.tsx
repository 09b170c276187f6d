import { ArrowLeft, Signpost } from 'lucide-react';
import type { ReactNode } from 'react';
import { authDeadEndMessages } from '../../../messages/en/staff/auth-dead-end';
import { useMessages } from '../../../messages/use-messages';
import { Button } from '../../../primitives/Button/Button';
import { DeadEnd } from '../DeadEnd/DeadEnd';

export interface NotFoundScreenProps {
  onGoBack: () => void;
}

export function NotFoundScreen({ onGoBack }: NotFoundScreenProps): ReactNode {
  const texts = useMessages(authDeadEndMessages);
  return (
    <DeadEnd
      icon={Signpost}
      tone="accent"
      code="404"
      title={texts.notFoundTitle}
      message={texts.notFoundDescription}
    >
      <Button icon={ArrowLeft} onPress={onGoBack}>
        {texts.goBack}
      </Button>
    </DeadEnd>
  );
}
