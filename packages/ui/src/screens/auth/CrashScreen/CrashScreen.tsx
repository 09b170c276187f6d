import { RotateCw, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { DeadEnd } from '../DeadEnd/DeadEnd';

export interface CrashScreenProps {
  onReload: () => void;
  onGoHome: () => void;
}

export function CrashScreen({ onReload, onGoHome }: CrashScreenProps): ReactNode {
  return (
    <DeadEnd
      icon={Unplug}
      tone="critical"
      title="This page stopped working"
      message="Everything that was already saved is safe. Reloading usually puts it right."
    >
      <Button variant="outline" onPress={onGoHome}>
        Back to start
      </Button>
      <Button icon={RotateCw} onPress={onReload}>
        Reload
      </Button>
    </DeadEnd>
  );
}
