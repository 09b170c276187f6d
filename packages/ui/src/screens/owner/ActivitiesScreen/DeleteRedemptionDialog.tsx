import { formatPoints } from '@regulars/domain/points';
import type { Redemption } from '@regulars/domain/redemptions';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { customerNameOf } from '../../../loyalty/CustomerName/customer-name';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import { Banner } from '../../../primitives/Banner/Banner';
import { summaryOf } from './redemption-words';

interface DeleteRedemptionDialogProps {
  redemption: Redemption;
  onConfirm: () => Promise<void>;
  onClose: () => void;
}

function consequenceOf(redemption: Redemption): string {
  const name = customerNameOf(redemption);
  const points = formatPoints(redemption.pointsUsed);
  if (redemption.promotion) return `No points move, and ${name} can use this promotion again.`;
  switch (redemption.status) {
    case 'pending':
      return `It is cancelled first, so ${name} gets ${points} back.`;
    case 'cancelled':
      return 'Its points were already returned, so none move.';
    default:
      return `It was handed over, so ${name} does not get ${points} back. To return them, cancel it instead.`;
  }
}

export function DeleteRedemptionDialog({
  redemption,
  onConfirm,
  onClose,
}: DeleteRedemptionDialogProps): ReactNode {
  return (
    <ConfirmDialog
      isOpen
      onOpenChange={onClose}
      tone="critical"
      icon={Trash2}
      title="Delete Redemption"
      description={`Delete ${summaryOf(redemption)}? This cannot be undone.`}
      confirmLabel="Delete"
      pendingLabel="Deleting..."
      onConfirm={onConfirm}
    >
      <Banner>{consequenceOf(redemption)}</Banner>
    </ConfirmDialog>
  );
}
