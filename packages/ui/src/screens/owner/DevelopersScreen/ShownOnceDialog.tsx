import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { SecretField } from '../../../patterns/SecretField/SecretField';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';

interface ShownOnceDialogProps {
  label: string;
  secret: string;
  /** What to do with it. */
  hint: string;
  onClose: () => void;
}

export function ShownOnceDialog({ label, secret, hint, onClose }: ShownOnceDialogProps): ReactNode {
  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      icon={KeyRound}
      title="Copy it now"
      description="It is shown only this once. Keep it as you would a password."
      isDismissable={false}
      footer={<Button onPress={onClose}>Done</Button>}
    >
      <SecretField label={label} value={secret} description={hint} />
    </Dialog>
  );
}
