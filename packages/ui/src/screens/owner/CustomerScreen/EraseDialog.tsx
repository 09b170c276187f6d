import type { Member } from '@regulars/domain/members';
import { formatPoints } from '@regulars/domain/points';
import { UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Text } from '../../../primitives/Text/Text';
import { useToast } from '../../../primitives/Toast/ToastProvider';

interface EraseDialogProps {
  member: Member;
  onErase: () => Promise<SubmitResult>;
  onClose: () => void;
}

export function EraseDialog({ member, onErase, onClose }: EraseDialogProps): ReactNode {
  const toast = useToast();
  const { name, pointsBalance } = member;
  const loss =
    pointsBalance > 0 ? `, and their ${formatPoints(pointsBalance)} will be written off` : '';

  async function erase(): Promise<SubmitResult> {
    const result = await onErase();
    if (result.ok) toast({ title: 'Customer erased' });
    return result;
  }

  return (
    <ConfirmDialog
      isOpen
      onOpenChange={onClose}
      tone="critical"
      icon={UserX}
      title={`Erase ${name}?`}
      description={`Their name, phone number and birthday are removed for good${loss}.`}
      confirmLabel="Erase customer"
      pendingLabel="Erasing..."
      onConfirm={erase}
    >
      <Text as="p" size="sm" tone="secondary">
        Pending rewards are cancelled. Past orders stay in your totals, without a name. If they join
        again, they start from zero, with no welcome points.
      </Text>
    </ConfirmDialog>
  );
}
