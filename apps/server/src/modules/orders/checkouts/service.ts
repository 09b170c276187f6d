import { randomUUID } from 'node:crypto';
import type { StoreTransaction } from '../../../platform/database/transaction';
import { conflict, notFound, type HttpError } from '../../../platform/errors';
import { publishEvent } from '../../../platform/events/publish';
import { present, type LockedCustomer } from '../../customers';
import { lockCustomerByPhone } from '../../ledger';
import { findCheckout, insertCheckout, listWaitingOf, moveCheckout } from './queries';
import type { CheckoutStatus } from './tables';

function checkoutNotFound(): HttpError {
  return notFound('Checkout not found', { code: 'checkout_not_found' });
}

/** Awards nothing. A customer who is still to be prompted for keeps the checkout they have. */
export async function openCheckout(tx: StoreTransaction, phone: string): Promise<string> {
  const customer = present(await lockCustomerByPhone(tx, phone));
  const pending = (await listWaitingOf(tx, customer.id)).find(({ status }) => status === 'pending');
  if (pending) return pending.id;
  const id = randomUUID();
  await insertCheckout(tx, id, customer.id);
  publishEvent(tx, 'checkout', id);
  return id;
}

/** Tills act on the same checkout at once, so one that has already moved on is no error. */
async function advance(
  tx: StoreTransaction,
  id: string,
  from: CheckoutStatus[],
  to: CheckoutStatus,
): Promise<void> {
  if (await moveCheckout(tx, id, from, to)) publishEvent(tx, 'checkout', id);
  else if (!(await findCheckout(tx, id))) throw checkoutNotFound();
}

export async function customerOfCheckout(tx: StoreTransaction, id: string): Promise<string> {
  const checkout = await findCheckout(tx, id);
  if (!checkout) throw checkoutNotFound();
  return checkout.customerId;
}

export function markPrompted(tx: StoreTransaction, id: string): Promise<void> {
  return advance(tx, id, ['pending'], 'prompted');
}

export function dismiss(tx: StoreTransaction, id: string): Promise<void> {
  return advance(tx, id, ['pending', 'prompted'], 'dismissed');
}

/**
 * Takes the buyer off the waiting list. A named checkout is settled once only; without one, the
 * purchase is taken to be the one they have waited for longest.
 */
export async function settleCheckout(
  tx: StoreTransaction,
  buyer: LockedCustomer,
  checkoutId: string | undefined,
): Promise<void> {
  if (checkoutId) await checkSettleable(tx, buyer, checkoutId);
  const id = checkoutId ?? (await listWaitingOf(tx, buyer.id))[0]?.id;
  // One till may have dismissed it while another had the form open. The sale is real all the same.
  if (id) await advance(tx, id, ['pending', 'prompted', 'dismissed'], 'settled');
}

async function checkSettleable(
  tx: StoreTransaction,
  buyer: LockedCustomer,
  id: string,
): Promise<void> {
  const checkout = await findCheckout(tx, id);
  if (!checkout) throw checkoutNotFound();
  if (checkout.customerId !== buyer.id) {
    throw conflict('This checkout belongs to another customer', {
      code: 'checkout_of_another_customer',
      field: 'checkoutId',
    });
  }
  if (checkout.status === 'settled') {
    throw conflict('Points have already been awarded for this checkout', {
      code: 'checkout_settled',
      field: 'checkoutId',
    });
  }
}
