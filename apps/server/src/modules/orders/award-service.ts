import { randomUUID } from 'node:crypto';
import { DEFAULT_PAYMENT_REFERENCE } from '@regulars/domain/orders';
import { NO_MULTIPLIER, pointsFor } from '@regulars/domain/points';
import type { StoreTransaction } from '../../platform/database/transaction';
import { publishEvent } from '../../platform/events/publish';
import { isPresent, present } from '../customers';
import { lockBuyerAndReferrer, post } from '../ledger';
import { findBestMultiplier, spendMultiplier } from '../offers';
import { settleCheckout } from './checkouts/service';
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
  const locked = await lockBuyerAndReferrer(tx, customerId);
  const buyer = present(locked.buyer);
  const referrer = store.isReferralEnabled && isPresent(locked.referrer) ? locked.referrer : null;
  const multiplier = await findBestMultiplier(tx, buyer.id);
  await settleCheckout(tx, buyer, purchase.checkoutId);

  const orderId = randomUUID();
  const multiplierHundredths = multiplier?.hundredths ?? NO_MULTIPLIER;
  const points = pointsFor(cents, store.rateHundredths, multiplierHundredths);
  await insertOrder(tx, {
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
  if (multiplier) await spendMultiplier(tx, multiplier.redemptionId, orderId);
  await post(tx, buyer, {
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
