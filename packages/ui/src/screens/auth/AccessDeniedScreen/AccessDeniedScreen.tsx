import { ArrowLeft, LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { authDeadEndMessages } from '../../../messages/en/staff/auth-dead-end';
import { useMessages } from '../../../messages/use-messages';
import { Button } from '../../../primitives/Button/Button';
import { DeadEnd } from '../DeadEnd/DeadEnd';

export interface AccessDeniedScreenProps {
  onGoBack: () => void;
}

export function AccessDeniedScreen({ onGoBack }: AccessDeniedScreenProps): ReactNode {
  const texts = useMessages(authDeadEndMessages);
  return (
    <DeadEnd
      icon={LockKeyhole}
      tone="caution"
      title={texts.accessDenied}
      message={texts.accessDeniedDescription}
    >
      <Button icon={ArrowLeft} onPress={onGoBack}>
        {texts.goBack}
      </Button>
    </DeadEnd>
  );
}
