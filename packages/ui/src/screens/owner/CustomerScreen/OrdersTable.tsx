import type { Order, Refund } from '@regulars/domain/orders';
import { formatMoney, formatNumber } from '@regulars/domain/points';
import { formatDateTime } from '@regulars/domain/time';
import { Receipt } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { OpenRecord } from '../../../patterns/OpenRecord/OpenRecord';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { PagedTable, type PagedList } from '../PagedTable/PagedTable';
import { TwoLines } from '../TwoLines/TwoLines';
import { RefundDialog, remainingCents } from './RefundDialog';

interface OrdersTableProps {
  list: PagedList<Order>;
  timeZone: string | undefined;
  onRefund: (orderId: string, refund: Refund) => Promise<SubmitResult<keyof Refund>>;
}

function Amount({ order: { amount, refundedAmount } }: { order: Order }): ReactNode {
  return (
    <Stack gap={0}>
      <Text weight="semibold">{formatMoney(amount)}</Text>
      {refundedAmount != null && refundedAmount > 0 && refundedAmount < amount && (
        <Text size="xs" tone="caution">
          {formatMoney(refundedAmount)} refunded
        </Text>
      )}
    </Stack>
  );
}

function Points({ order }: { order: Order }): ReactNode {
  const awarded = order.pointsAwarded ?? 0;
  const kept = order.pointsKept ?? awarded;
  return (
    <Stack gap={0}>
      <Text>{formatNumber(kept)}</Text>
      {order.reason && (
        <Text size="xs" tone="muted">
          {order.reason}
        </Text>
      )}
      {kept !== awarded && (
        <Text size="xs" tone="secondary">
          was {formatNumber(awarded)}
        </Text>
      )}
    </Stack>
  );
}

export function OrdersTable({ list, timeZone, onRefund }: OrdersTableProps): ReactNode {
  const [refunding, setRefunding] = useState<Order>();
  return (
    <>
      <PagedTable
        label="Orders"
        list={list}
        rowKey={({ id }) => id}
        columns={[
          {
            key: 'order',
            header: 'Order',
            isRowHeader: true,
            cell: ({ createdAt, occurredAt, paymentReference, otherLocation }) => (
              <TwoLines
                first={formatDateTime(occurredAt ?? createdAt, timeZone)}
                second={otherLocation ? `At ${otherLocation}` : paymentReference}
              />
            ),
          },
          {
            key: 'amount',
            header: 'Amount',
            align: 'end',
            whenStacked: 'aside',
            cell: (order) => <Amount order={order} />,
          },
          {
            key: 'points',
            header: 'Points',
            align: 'end',
            cell: (order) => <Points order={order} />,
          },
        ]}
        rowActions={(order) =>
          remainingCents(order) > 0 ? (
            !order.otherLocation && (
              <Button
                variant="outline"
                size="sm"
                aria-label={`Refund the ${formatMoney(order.amount)} order`}
                onPress={() => setRefunding(order)}
              >
                Refund
              </Button>
            )
          ) : (
            <Badge tone="caution">Refunded</Badge>
          )
        }
        emptyState={
          <EmptyState
            size="sm"
            icon={Receipt}
            title="No orders yet"
            description="Purchases appear here once they are rung up with this phone number."
          />
        }
      />
      {refunding && (
        <OpenRecord
          isHeld
          record={refunding}
          latest={
            list.rows.status === 'ready'
              ? list.rows.data.items.find(({ id }) => id === refunding.id)
              : undefined
          }
          facts={({ refundedAmount }) => ({
            'The amount refunded': formatMoney(refundedAmount ?? 0),
          })}
        >
          {(order) => (
            <RefundDialog
              order={order}
              timeZone={timeZone}
              onRefund={(refund) => onRefund(order.id, refund)}
              onClose={() => setRefunding(undefined)}
            />
          )}
        </OpenRecord>
      )}
    </>
  );
}
