import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { kioskCheckInMessages } from '../../../messages/en/kiosk-check-in';
import { useMessages } from '../../../messages/use-messages';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import * as styles from './CheckInScreen.css';

interface ProblemsDialogProps {
  problems: string[];
  onClose: () => void;
}

export function ProblemsDialog({ problems, onClose }: ProblemsDialogProps): ReactNode {
  const texts = useMessages(kioskCheckInMessages);
  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      role="alertdialog"
      size="sm"
      tone="critical"
      icon={CircleAlert}
      title={texts.problemsTitle}
      footer={<Button onPress={onClose}>{texts.understood}</Button>}
    >
      <ul className={styles.problems}>
        {(problems.length > 0 ? problems : [texts.unknownProblem]).map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </Dialog>
  );
}
