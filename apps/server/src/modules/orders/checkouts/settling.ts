import type { StoreTransaction } from '../../../platform/database/transaction';
import { conflict } from '../../../platform/errors';
import type { LockedCustomer } from '../../customers';
import type { SaleFacts } from '../queries';
import { listLaterCheckouts } from './queries';
import { requireCheckout } from './service';

/**
 * The checkouts that a sale takes off the waiting list: the one that it names, which pays only once,
 * and the buyer's open one, unless that was opened after the sale.
 */
export async function checkoutsSettledBy(
  tx: StoreTransaction,
  buyer: LockedCustomer,
  open: SaleFacts['checkout'],
  { checkoutId, occurredAt }: { checkoutId?: string; occurredAt?: Date },
): Promise<string[]> {
  const isInTime = (openedAt: Date): boolean => !occurredAt || openedAt <= occurredAt;
  const ids = open && isInTime(new Date(open.openedAt)) ? [open.id] : [];
  if (checkoutId === undefined || ids.includes(checkoutId)) return ids;

  // It may have been replaced, or dismissed while this till had the form open. The sale is real all the same.
  const named = await requireCheckout(tx, checkoutId);
  if (named.customerId !== buyer.id) {
    throw conflict('This checkout belongs to another customer', {
      code: 'checkout_of_another_customer',
      field: 'checkoutId',
    });
  }
  const successors = (await listLaterCheckouts(tx, named)).filter(({ createdAt }) =>
    isInTime(createdAt),
  );
  if ([named, ...successors].some(({ status }) => status === 'settled')) {
    throw conflict('Points have already been awarded for this checkout', {
      code: 'checkout_settled',
      field: 'checkoutId',
    });
  }
  return [named.id, ...ids];
}
