import { formatPhone } from '@regulars/domain/phone';
import { formatNumber } from '@regulars/domain/points';
import { redeemedOffer, type Redemption } from '@regulars/domain/redemptions';
import { formatDateTime } from '@regulars/domain/time';
import { Gift, Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { RedemptionStatusBadge } from '../../../loyalty/RedemptionStatusBadge/RedemptionStatusBadge';
import { customerNameOf } from '../../../loyalty/CustomerName/customer-name';
import { Button } from '../../../primitives/Button/Button';
import { DescriptionList } from '../../../primitives/DescriptionList/DescriptionList';
import { Dialog } from '../../../primitives/Dialog/Dialog';

interface RedemptionDetailsDialogProps {
  redemption: Redemption;
  timeZone: string | undefined;
  onClose: () => void;
}

export function RedemptionDetailsDialog({
  redemption,
  timeZone,
  onClose,
}: RedemptionDetailsDialogProps): ReactNode {
  const { kind, title, value, description, category } = redeemedOffer(redemption);
  const phone = redemption.customer?.phoneNumber;
  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      icon={kind === 'reward' ? Gift : Megaphone}
      title="Redemption Details"
      footer={
        <Button variant="outline" onPress={onClose}>
          Close
        </Button>
      }
    >
      <DescriptionList
        layout="grid"
        items={[
          { label: 'Customer', value: customerNameOf(redemption) },
          { label: 'Phone', value: phone ? formatPhone(phone) : undefined },
          { label: kind === 'reward' ? 'Reward' : 'Promotion', value: title },
          { label: 'Value', value },
          { label: 'Points Used', value: formatNumber(redemption.pointsUsed) },
          { label: 'Status', value: <RedemptionStatusBadge status={redemption.status} /> },
          { label: 'Date', value: formatDateTime(redemption.createdAt, timeZone) },
          { label: 'Category', value: category },
          { label: 'Order ID', value: redemption.orderId },
          { label: 'Description', value: description, isWide: true },
        ]}
      />
    </Dialog>
  );
}
