import { DEFAULT_PAYMENT_REFERENCE } from '@regulars/domain/orders';
import { NO_MULTIPLIER, pointsFor } from '@regulars/domain/points';
import { randomUUID } from 'node:crypto';
import type { StoreTransaction } from '../../platform/database/transaction';
import { publishEvent } from '../../platform/events/publish';
import { listWaitingOf, settleCheckout } from '../checkouts/service';
import { isPresent, lockBuyerAndReferrer, post, present } from '../ledger/service';
import { findBestMultiplier, spendMultiplier } from '../redemptions/service';
import { insertOrder } from './queries';
import { payReferrer } from './referral-service';
import type { OrderSource } from './tables';

export interface Purchase {
  customerId: string;
  cents: number;
  reference?: string | null;
  checkoutId?: string;
  /** Default `manual`. */
  source?: OrderSource;
  /** The source's id for the sale. A second order with it violates `orders_external_id_unique`. */
  externalId?: string;
}

export interface Awarded {
  orderId: string;
  customerName: string;
  pointsAwarded: number;
  referralPointsAwarded: number;
}

export async function awardPurchase(tx: StoreTransaction, purchase: Purchase): Promise<Awarded> {
  const { store } = tx;
  const { customerId, cents } = purchase;
  // One round trip. The reads run after the lock, so they see whatever it waited for.
  const [locked, multiplier, waiting] = await Promise.all([
    lockBuyerAndReferrer(tx, customerId),
    findBestMultiplier(tx, customerId),
    listWaitingOf(tx, customerId),
  ]);
  const buyer = present(locked.buyer);
  const wasMerged = buyer.id !== customerId;
  if (wasMerged) return awardPurchase(tx, { ...purchase, customerId: buyer.id });
  const referrer = store.isReferralEnabled && isPresent(locked.referrer) ? locked.referrer : null;
  await settleCheckout(tx, buyer, purchase.checkoutId, waiting);

  const orderId = randomUUID();
  const multiplierHundredths = multiplier?.hundredths ?? NO_MULTIPLIER;
  const points = pointsFor(cents, store.rateHundredths, multiplierHundredths);
  insertOrder(tx, {
    id: orderId,
    customerId: buyer.id,
    earnerId: buyer.id,
    source: purchase.source ?? 'manual',
    externalId: purchase.externalId ?? null,
    paymentReference: purchase.reference || DEFAULT_PAYMENT_REFERENCE,
    amountCents: cents,
    rateHundredths: store.rateHundredths,
    multiplierHundredths,
    points,
    referrerId: referrer?.id ?? null,
    referralPercentHundredths: store.referralPercentHundredths,
  });
  if (multiplier) spendMultiplier(tx, multiplier.redemptionId, orderId);
  post(tx, buyer, {
    points,
    kind: 'purchase',
    cause: 'order',
    causeId: orderId,
    isVisit: true,
    spentCents: cents,
  });
  const referralPoints = referrer ? await payReferrer(tx, referrer, { buyer, cents, orderId }) : 0;

  publishEvent(tx, 'order', orderId);
  return {
    orderId,
    customerName: buyer.name,
    pointsAwarded: points,
    referralPointsAwarded: referralPoints,
  };
}
