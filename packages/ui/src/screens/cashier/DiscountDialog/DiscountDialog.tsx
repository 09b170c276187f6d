import type { OpenOrder } from '@regulars/domain/connections';
import { discountOf } from '@regulars/domain/internal';
import { formatMoney } from '@regulars/domain/points';
import { redeemedOffer, type Redemption } from '@regulars/domain/redemptions';
import { formatRelativeTime } from '@regulars/domain/time';
import { BadgePercent, ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { customerNameOf } from '../../../loyalty/CustomerName/customer-name';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';

export interface DiscountDialogProps {
  /** A confirmed reward or promotion that takes money off. */
  redemption: Redemption;
  /** The register's unpaid orders, newest first. */
  orders: Loadable<OpenOrder[]>;
  now: Date;
  onApply: (orderId: string) => Promise<SubmitResult>;
  onClose: () => void;
}

/** The cashier says which open order gets the discount. None is chosen for them. */
export function DiscountDialog({
  redemption,
  orders,
  now,
  onApply,
  onClose,
}: DiscountDialogProps): ReactNode {
  const form = useForm({
    initialValues: { orderId: '' },
    onSubmit: ({ orderId }) => onApply(orderId),
  });
  const isChosen =
    orders.status === 'ready' && orders.data.some(({ id }) => id === form.values.orderId);

  return (
    <FormDialog
      form={form}
      isOpen
      onOpenChange={onClose}
      icon={BadgePercent}
      title={`Put ${discountOf(redemption) ?? 'it'} on an Order`}
      description={`${redeemedOffer(redemption).title} for ${customerNameOf(redemption)}. Or close this and ring it up yourself.`}
      submitLabel="Put on Order"
      cancelLabel="Close"
      isSubmitDisabled={!isChosen && !form.isPending}
    >
      <Loaded value={orders}>
        {(list) =>
          list.length === 0 ? (
            <EmptyState
              size="sm"
              icon={ReceiptText}
              title="No open orders"
              description="Save the order at the register, unpaid, and it appears here."
            />
          ) : (
            <RadioGroup
              {...form.field('orderId')}
              variant="card"
              label="Which order is theirs?"
              // Oldest on top, so that a new order never slides under a finger.
              options={list.toReversed().map(({ id, title, total, openedAt }) => ({
                value: id,
                label: formatMoney(total),
                description: `${formatRelativeTime(openedAt, now)} · ${title ?? `Order ${id}`}`,
              }))}
            />
          )
        }
      </Loaded>
    </FormDialog>
  );
}
