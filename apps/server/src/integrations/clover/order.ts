import * as z from 'zod/mini';

/** Clover has been seen to send numbers as strings. */
export const wholeNumber = z.pipe(z.coerce.number(), z.int());

const text = z.nullish(z.string());

/** An expanded list is wrapped in `elements`, and may be absent when empty. */
function expanded<Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Item[]> {
  return z.pipe(
    z.nullish(z.object({ elements: z.nullish(z.array(item)) })),
    z.transform((list) => list?.elements ?? []),
  );
}

const paymentSchema = z.object({
  id: text,
  amount: wholeNumber,
  serviceCharge: z.nullish(z.object({ amount: z.nullish(wholeNumber) })),
  result: text,
  createdTime: z.nullish(wholeNumber),
});

const refundSchema = z.object({
  amount: wholeNumber,
  tipAmount: z.nullish(wholeNumber),
  status: text,
  voided: z.nullish(z.boolean()),
  payment: z.nullish(z.object({ id: z.string() })),
});

export const orderSchema = z.object({
  id: z.string(),
  total: z.nullish(wholeNumber),
  paymentState: text,
  testMode: z.nullish(z.boolean()),
  modifiedTime: wholeNumber,
  payments: expanded(paymentSchema),
  refunds: expanded(refundSchema),
  customers: expanded(z.object({ id: z.string() })),
});

export const customerSchema = z.object({ phoneNumbers: expanded(z.object({ phoneNumber: text })) });

/** What an order's gift cards and donations cost. Clover marks them as no revenue. */
export const nonRevenueSchema = z.pipe(
  z.object({
    elements: z.array(
      z.object({
        price: z.nullish(wholeNumber),
        isRevenue: z.nullish(z.boolean()),
        refunded: z.nullish(z.boolean()),
      }),
    ),
  }),
  z.transform(({ elements }) =>
    sum(
      elements
        .filter(({ isRevenue, refunded }) => isRevenue === false && !refunded)
        .map(({ price }) => price ?? 0),
    ),
  ),
);

/** A register has been seen to close a bill of $4.41 with $4.40 paid. */
const FORGIVEN_CENTS = 5;

const withoutServiceCharge = ({ amount, serviceCharge }: z.output<typeof paymentSchema>): number =>
  amount - (serviceCharge?.amount ?? 0);

type Order = z.output<typeof orderSchema>;

export interface CloverSale {
  orderId: string;
  /** Successful payments less refunds, without tips or service charges. A test order is worth nothing. */
  cents: number;
  /** False while part of the bill is still open. */
  isPaid: boolean;
  paidAt: Date;
  modifiedAt: Date;
  customerIds: string[];
}

export function readSale(order: Order): CloverSale {
  const payments = order.payments.filter(({ result }) => result === 'SUCCESS');
  const paid = sum(payments.map(({ amount }) => amount));
  const paidTimes = payments.map(({ createdTime }) => createdTime ?? order.modifiedTime);
  return {
    orderId: order.id,
    cents: order.testMode
      ? 0
      : Math.max(0, sum(payments.map(withoutServiceCharge)) - refundedCents(order)),
    isPaid:
      paid > 0 && (order.paymentState === 'PAID' || paid + FORGIVEN_CENTS >= (order.total ?? 0)),
    paidAt: new Date(paid > 0 ? Math.max(...paidTimes) : order.modifiedTime),
    modifiedAt: new Date(order.modifiedTime),
    customerIds: order.customers.map(({ id }) => id),
  };
}

/**
 * Clover's references disagree on whether a refund's amount includes its tip. Either way, a refund
 * as large as its payment returns exactly that payment; in a smaller one we take the tip as included.
 */
function refundedCents({ refunds, payments }: Order): number {
  const standing = refunds.filter(
    ({ voided, status }) => !voided && status !== 'FAIL' && status !== 'VOIDED',
  );
  return sum(
    standing.map(({ amount, tipAmount, payment }) => {
      const original = payments.find(({ id }) => id === payment?.id);
      if (original && amount >= original.amount) return withoutServiceCharge(original);
      return Math.max(0, amount - (tipAmount ?? 0));
    }),
  );
}

function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
