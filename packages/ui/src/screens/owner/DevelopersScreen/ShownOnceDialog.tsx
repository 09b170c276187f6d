import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { ownerDevelopersMessages } from '../../../messages/en/staff/owner-developers';
import { useMessages } from '../../../messages/use-messages';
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
  const texts = useMessages(ownerDevelopersMessages);
  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      icon={KeyRound}
      title={texts.copyItNow}
      description={texts.copyItNowDescription}
      isDismissable={false}
      footer={<Button onPress={onClose}>{texts.done}</Button>}
    >
      <SecretField label={label} value={secret} description={hint} />
    </Dialog>
  );
}
