import { RotateCw, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { authDeadEndMessages } from '../../../messages/en/staff/auth-dead-end';
import { useMessages } from '../../../messages/use-messages';
import { Button } from '../../../primitives/Button/Button';
import { DeadEnd } from '../DeadEnd/DeadEnd';

export interface CrashScreenProps {
  onReload: () => void;
  onGoHome: () => void;
}

export function CrashScreen({ onReload, onGoHome }: CrashScreenProps): ReactNode {
  const texts = useMessages(authDeadEndMessages);
  return (
    <DeadEnd
      icon={Unplug}
      tone="critical"
      title={texts.thisPageStoppedWorking}
      message={texts.crashDescription}
    >
      <Button variant="outline" onPress={onGoHome}>
        {texts.backToStart}
      </Button>
      <Button icon={RotateCw} onPress={onReload}>
        {texts.reload}
      </Button>
    </DeadEnd>
  );
}
