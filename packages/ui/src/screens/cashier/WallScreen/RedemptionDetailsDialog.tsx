import { redeemedOffer } from '@regulars/domain/redemptions';
import { formatFullDateTime, formatRelativeTime } from '@regulars/domain/time';
import type { ReactNode } from 'react';
import { customerNameOf } from '../../../loyalty/CustomerName/customer-name';
import { RedemptionStatusBadge } from '../../../loyalty/RedemptionStatusBadge/RedemptionStatusBadge';
import { Section } from '../../../patterns/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { DescriptionList } from '../../../primitives/DescriptionList/DescriptionList';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Stack } from '../../../primitives/Stack/Stack';
import { CustomerSummary } from '../CustomerSummary/CustomerSummary';
import { DiscountButton, type DiscountButtonProps } from './DiscountButton';
import { KIND_LABELS, pointsSpent } from './wall-text';

interface RedemptionDetailsDialogProps extends DiscountButtonProps {
  now: Date;
  onClose: () => void;
}

export function RedemptionDetailsDialog({
  redemption,
  now,
  onDiscount,
  onClose,
}: RedemptionDetailsDialogProps): ReactNode {
  const { kind, title, value, description, category } = redeemedOffer(redemption);
  const { customer, status, orderId, createdAt } = redemption;

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      title="Redemption Details"
      footer={
        <Button variant="outline" onPress={onClose}>
          Close
        </Button>
      }
    >
      <Stack gap={5}>
        <CustomerSummary name={customerNameOf(redemption)} phone={customer?.phoneNumber} />
        <DiscountButton redemption={redemption} onDiscount={onDiscount} />
        <Section level={3} title={`${KIND_LABELS[kind]} Information`}>
          <DescriptionList
            items={[
              { label: 'Title', value: value ? `${title} (${value})` : title },
              { label: 'Description', value: description },
              { label: 'Category', value: category },
            ]}
          />
        </Section>
        <Section level={3} title="Transaction Details">
          <DescriptionList
            items={[
              { label: 'Points Used', value: pointsSpent(redemption) },
              {
                label: 'Status',
                value: <RedemptionStatusBadge status={status} variant="counter" />,
              },
              { label: 'Order ID', value: kind === 'reward' && orderId },
              { label: 'Redeemed', value: formatRelativeTime(createdAt, now) },
              { label: 'Date', value: formatFullDateTime(createdAt) },
            ]}
          />
        </Section>
      </Stack>
    </Dialog>
  );
}
