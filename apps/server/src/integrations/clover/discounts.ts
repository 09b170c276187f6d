import * as z from 'zod/mini';
import type { Http } from '../http';
import type { Discount, Discounts } from '../register';
import { nullIf } from '../service-error';
import { discountSchema, readLines, type Line } from './line-items';
import { expanded, sum, text, wholeNumber } from './order';

const orderSchema = z.object({
  id: z.string(),
  title: text,
  state: text,
  total: z.nullish(wholeNumber),
  createdTime: wholeNumber,
  payments: expanded(z.object({ result: text })),
  discounts: expanded(discountSchema),
});
type Order = z.output<typeof orderSchema>;
type CloverDiscount = Order['discounts'][number];

const EXPAND: [string, string] = ['expand', 'payments,discounts'];

const isOpen = ({ state, total, payments }: Order): boolean =>
  state?.toLowerCase() === 'open' &&
  Boolean(total) &&
  !payments.some(({ result }) => result === 'SUCCESS');

/** Percentages come off first, and then fixed amounts, which are negative. */
function less(cents: number, discounts: CloverDiscount[]): number {
  const percent = sum(discounts.map(({ percentage }) => percentage ?? 0));
  return Math.max(
    0,
    Math.round(cents * (1 - percent / 100)) + sum(discounts.map(({ amount }) => amount ?? 0)),
  );
}

function centsOf({ price, unitQty, modifications, discounts }: Line): number {
  const each = (price ?? 0) + sum(modifications.map(({ amount }) => amount ?? 0));
  return less((each * (unitQty ?? 1000)) / 1000, discounts);
}

/** Clover takes only a whole percentage, so any other goes as its amount. */
function toClover(discount: Discount, subtotal: number): CloverDiscount {
  const { name } = discount;
  if ('cents' in discount) return { name, amount: -Math.min(discount.cents, subtotal) };
  const { percent } = discount;
  return Number.isInteger(percent)
    ? { name, percentage: percent }
    : { name, amount: -Math.round((subtotal * percent) / 100) };
}

export function cloverDiscounts(http: Http, root: string): Discounts {
  const pathOf = (orderId: string): string => `${root}/orders/${encodeURIComponent(orderId)}`;
  const readOrder = (orderId: string): Promise<Order | null> =>
    http({ path: pathOf(orderId), query: [EXPAND], reply: orderSchema }).catch(nullIf('not_found'));
  const subtotalOf = async (orderId: string): Promise<number> =>
    sum((await readLines(http, pathOf(orderId))).map(centsOf));

  return {
    async openOrders(since) {
      const { elements } = await http({
        path: `${root}/orders`,
        query: [
          ['filter', `createdTime>=${since.getTime()}`],
          ['filter', 'state=open'],
          ['orderBy', 'createdTime DESC'],
          EXPAND,
        ],
        reply: z.object({ elements: z.array(orderSchema) }),
      });
      return elements.filter(isOpen).map(({ id, title, total, createdTime }) => ({
        id,
        title: title ?? null,
        cents: total ?? 0,
        openedAt: new Date(createdTime),
      }));
    },

    async quote(orderId, discount) {
      const order = await readOrder(orderId);
      if (!order?.total || !isOpen(order)) return null;
      const subtotal = await subtotalOf(orderId);
      const before = less(subtotal, order.discounts);
      const after = less(subtotal, [...order.discounts, toClover(discount, subtotal)]);
      // Clover leaves the total to us. An order's discount spreads over every line, so tax falls in proportion.
      return before > 0
        ? { centsBefore: order.total, centsAfter: Math.round((order.total * after) / before) }
        : null;
    },

    async apply(orderId, discount, { centsBefore, centsAfter }) {
      const order = await readOrder(orderId);
      if (!order) return false;
      const isAsQuoted = isOpen(order) && order.total === centsBefore;
      const reply = z.object({});
      if (!order.discounts.some(({ name }) => name === discount.name)) {
        if (!isAsQuoted) return false;
        await http({
          path: `${pathOf(orderId)}/discounts`,
          body: toClover(discount, await subtotalOf(orderId)),
          reply,
        });
      }
      // A total that has moved since was worked out by the register, with the discount.
      if (isAsQuoted) await http({ path: pathOf(orderId), body: { total: centsAfter }, reply });
      return true;
    },
  };
}
