import { ArrowLeft, LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { DeadEnd } from '../DeadEnd/DeadEnd';

export interface AccessDeniedScreenProps {
  onGoBack: () => void;
}

export function AccessDeniedScreen({ onGoBack }: AccessDeniedScreenProps): ReactNode {
  return (
    <DeadEnd
      icon={LockKeyhole}
      tone="caution"
      title="Access Denied"
      message="You don't have permission to access this page. Please contact your administrator if you believe this is an error."
    >
      <Button icon={ArrowLeft} onPress={onGoBack}>
        Go Back
      </Button>
    </DeadEnd>
  );
}
