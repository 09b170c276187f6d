import { redeemedOffer } from '@regulars/domain/redemptions';
import type { ReactNode } from 'react';
import { customerNameOf } from '../../../loyalty/CustomerName/customer-name';
import { RedemptionStatusBadge } from '../../../loyalty/RedemptionStatusBadge/RedemptionStatusBadge';
import { useStaffFormat } from '../../../loyalty/use-staff-format';
import { cashierWallMessages } from '../../../messages/en/staff/cashier-wall';
import { customerNameMessages } from '../../../messages/en/staff/customer-name';
import { useMessages } from '../../../messages/use-messages';
import { Section } from '../../../patterns/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { DescriptionList } from '../../../primitives/DescriptionList/DescriptionList';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Stack } from '../../../primitives/Stack/Stack';
import { CustomerSummary } from '../CustomerSummary/CustomerSummary';
import { DiscountButton, type DiscountButtonProps } from './DiscountButton';
import { kindLabelsIn, pointsSpent } from './wall-text';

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
  const texts = useMessages(cashierWallMessages);
  const customerNameTexts = useMessages(customerNameMessages);
  const format = useStaffFormat();
  const { kind, title, value, description, category } = redeemedOffer(redemption);
  const { customer, status, orderId, createdAt } = redemption;

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      title={texts.redemptionDetails}
      footer={
        <Button variant="outline" onPress={onClose}>
          {texts.close}
        </Button>
      }
    >
      <Stack gap={5}>
        <CustomerSummary
          name={customerNameOf(redemption, customerNameTexts)}
          phone={customer?.phoneNumber}
        />
        <DiscountButton redemption={redemption} onDiscount={onDiscount} />
        <Section level={3} title={texts.information({ kind: kindLabelsIn(texts)[kind] })}>
          <DescriptionList
            items={[
              { label: texts.title, value: value ? `${title} (${value})` : title },
              { label: texts.description, value: description },
              { label: texts.category, value: category },
            ]}
          />
        </Section>
        <Section level={3} title={texts.transactionDetails}>
          <DescriptionList
            items={[
              { label: texts.pointsUsed, value: pointsSpent(redemption, texts, format) },
              {
                label: texts.status,
                value: <RedemptionStatusBadge status={status} variant="counter" />,
              },
              { label: texts.orderId, value: kind === 'reward' && orderId },
              { label: texts.redeemed, value: format.timeAgo(createdAt, now) },
              { label: texts.date, value: format.fullDateTime(createdAt) },
            ]}
          />
        </Section>
      </Stack>
    </Dialog>
  );
}
