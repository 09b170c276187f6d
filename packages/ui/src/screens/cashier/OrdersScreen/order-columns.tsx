import type { Order } from '@regulars/domain/orders';
import { formatPhone } from '@regulars/domain/phone';
import { formatSigned } from '@regulars/domain/points';
import { formatDateTime } from '@regulars/domain/time';
import type { ReactNode } from 'react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Inline } from '../../../primitives/Inline/Inline';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { Text } from '../../../primitives/Text/Text';

const dollars = (amount: number): string => `$${amount.toFixed(2)}`;

const firstFilled = (...texts: (string | null | undefined)[]): string | undefined =>
  texts.find(Boolean) ?? undefined;

const nameOf = (order: Order): string =>
  firstFilled(order.customer?.name, order.customerName) ?? 'Unknown';

const phoneOf = (order: Order): string =>
  formatPhone(firstFilled(order.customer?.phoneNumber, order.customerPhone) ?? 'N/A');

export function describeOrder(order: Order): string {
  return `${dollars(order.amount)} for ${nameOf(order)}`;
}

function amountOf({ amount, refundedAmount }: Order): ReactNode {
  return (
    <Inline gap={2} align="center" justify="end">
      {refundedAmount ? (
        <Badge tone="caution">
          {refundedAmount < amount ? `${dollars(refundedAmount)} refunded` : 'Refunded'}
        </Badge>
      ) : null}
      <Text weight="semibold" isTabular>
        {dollars(amount)}
      </Text>
    </Inline>
  );
}

export const ORDER_COLUMNS: TableColumn<Order>[] = [
  {
    key: 'date',
    header: 'Date',
    cell: (order) => formatDateTime(order.occurredAt ?? order.createdAt),
    isNoWrap: true,
  },
  { key: 'customer', header: 'Customer', cell: nameOf, isRowHeader: true },
  { key: 'phone', header: 'Phone', cell: phoneOf, isNoWrap: true },
  { key: 'amount', header: 'Amount', cell: amountOf, align: 'end' },
  {
    key: 'reference',
    header: 'Reference',
    cell: ({ paymentReference, pointsAwarded, reason }) => (
      <>
        {firstFilled(paymentReference) ?? 'N/A'}
        {reason && (
          <Text as="div" size="xs" tone="muted">
            {formatSigned(pointsAwarded ?? 0)}: {reason}
          </Text>
        )}
      </>
    ),
  },
];
