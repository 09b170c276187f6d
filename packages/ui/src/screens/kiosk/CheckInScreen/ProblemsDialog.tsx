import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import * as styles from './CheckInScreen.css';

interface ProblemsDialogProps {
  problems: string[];
  onClose: () => void;
}

export function ProblemsDialog({ problems, onClose }: ProblemsDialogProps): ReactNode {
  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      role="alertdialog"
      size="sm"
      tone="critical"
      icon={CircleAlert}
      title="Please Fix the Following"
      footer={<Button onPress={onClose}>Got it</Button>}
    >
      <ul className={styles.problems}>
        {(problems.length > 0 ? problems : ['An unknown error occurred.']).map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </Dialog>
  );
}
