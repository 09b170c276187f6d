import * as z from 'zod/mini';
import type { RegisterSale } from '../register';

export const text = z.nullish(z.string());
const moment = z.coerce.date();
const cents = z.pipe(
  z.nullish(z.object({ amount: z.int() })),
  z.transform((money) => money?.amount ?? 0),
);

/** Square leaves an empty list out. */
export const listOf = <Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Item[]> =>
  z._default(z.array(item), []);

export const paymentSchema = z.object({
  id: z.string(),
  order_id: z.string(),
  status: z.string(),
  customer_id: text,
  /** Without the tip. */
  amount_money: cents,
  /** With any of the tip. */
  refunded_money: cents,
  created_at: moment,
  updated_at: moment,
});
export type Payment = z.output<typeof paymentSchema>;

export const orderSchema = z.object({
  id: z.string(),
  customer_id: text,
  total_money: cents,
  total_tip_money: cents,
  total_service_charge_money: cents,
  tenders: listOf(z.object({ id: z.string(), payment_id: text })),
  line_items: listOf(
    z.object({
      name: text,
      quantity: z.coerce.number(),
      item_type: text,
      catalog_object_id: text,
      total_money: cents,
    }),
  ),
});
export type Order = z.output<typeof orderSchema>;

export const sum = (amounts: number[]): number =>
  amounts.reduce((total, amount) => total + amount, 0);
const latest = (moments: Date[]): Date => new Date(Math.max(0, ...moments.map(Number)));

export function readSale(order: Order, payments: Payment[]): RegisterSale {
  const completed = payments.filter(({ status }) => status === 'COMPLETED');
  const paid = sum(completed.map(({ amount_money }) => amount_money));
  const kept = sum(
    completed.map(({ amount_money, refunded_money }) => Math.max(0, amount_money - refunded_money)),
  );
  return {
    orderId: order.id,
    cents: Math.max(0, kept - order.total_service_charge_money),
    isPaid: paid > 0 && paid >= order.total_money - order.total_tip_money,
    paidAt: latest(completed.map(({ created_at }) => created_at)),
    modifiedAt: latest(payments.map(({ updated_at }) => updated_at)),
    // A payment may name a profile that Square made from the card, so the order's own comes first.
    customerIds: order.customer_id
      ? [order.customer_id]
      : [...new Set(completed.flatMap(({ customer_id }) => customer_id ?? []))],
  };
}
