import { listOrders, refundOrder } from '@regulars/domain/contract';
import type { Order } from '@regulars/domain/orders';
import type { SubmitResult } from '@regulars/ui';
import { OrdersScreen } from '@regulars/ui/cashier';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { submit } from '../../api/submit';
import { useOnce } from '../../api/use-once';
import { usePagedQuery } from '../../api/use-query';
import { useServer } from '../../api/use-server';
import { useNow } from '../../hooks/use-now';
import { useLastPageFallback, useUrlState } from '../../hooks/use-url-state';
import { useTill } from './till-context';

const PAGE_SIZE = 10;

export function OrdersPage(): ReactNode {
  const { page, update } = useUrlState();
  const once = useOnce();
  const orders = usePagedQuery(
    listOrders,
    {},
    { page, pageSize: PAGE_SIZE, failure: 'Failed to load orders' },
  );
  useLastPageFallback(orders.data, PAGE_SIZE);

  function voidOrder({ id }: Order, reason: string): Promise<SubmitResult> {
    return submit(async () => {
      await once(id, (key) => api.call(refundOrder, { params: { id }, body: { reason } }, key));
      await orders.refresh();
    });
  }

  return (
    <OrdersScreen
      orders={orders.state}
      page={page}
      pageSize={PAGE_SIZE}
      now={useNow()}
      onPageChange={(next) => update({ page: next })}
      onAwardPoints={useTill().startAward}
      onRetry={() => void orders.refresh()}
      onVoid={useServer().isRegulars ? voidOrder : undefined}
    />
  );
}
