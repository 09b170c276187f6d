import * as z from 'zod/mini';
import type { Http } from '../http';
import type { RegisterClient } from '../register';
import { nullIf } from '../service-error';
import { expanded, sum, text, wholeNumber } from './order';

export const discountSchema = z.object({
  name: text,
  amount: z.nullish(wholeNumber),
  percentage: z.nullish(z.coerce.number()),
});

const lineSchema = z.object({
  name: text,
  price: z.nullish(wholeNumber),
  /** In thousandths, for what is sold by weight. Anything else has a line for each one. */
  unitQty: z.nullish(wholeNumber),
  item: z.nullish(z.object({ id: z.string() })),
  isRevenue: z.nullish(z.boolean()),
  refunded: z.nullish(z.boolean()),
  modifications: expanded(z.object({ amount: z.nullish(wholeNumber) })),
  discounts: expanded(discountSchema),
});
export type Line = z.output<typeof lineSchema>;

/** A request of its own, because Clover expands at most three of an order's lists. */
export async function readLines(http: Http, orderPath: string): Promise<Line[]> {
  const query: [string, string][] = [
    ['limit', '1000'],
    ['expand', 'modifications,discounts'],
  ];
  const reply = z.object({ elements: z.array(lineSchema) });
  return (
    (await http({ path: `${orderPath}/line_items`, query, reply }).catch(nullIf('not_found')))
      ?.elements ?? []
  );
}

export function contentsReader(http: Http, root: string): RegisterClient['contents'] {
  const categories = new Map<string, string | undefined>();

  async function categoryOf(itemId: string): Promise<string | undefined> {
    if (categories.has(itemId)) return categories.get(itemId);
    const item = await http({
      path: `${root}/items/${encodeURIComponent(itemId)}`,
      query: [['expand', 'categories']],
      reply: z.object({ categories: expanded(z.object({ name: z.string() })) }),
    }).catch(nullIf('not_found'));
    return categories.set(itemId, item?.categories[0]?.name).get(itemId);
  }

  return async (orderId, { withCategories }) => {
    const lines = (await readLines(http, `${root}/orders/${encodeURIComponent(orderId)}`)).filter(
      ({ refunded }) => !refunded,
    );
    const items = [];
    for (const { name, item } of lines.filter(({ isRevenue }) => isRevenue !== false)) {
      const category = withCategories && item ? await categoryOf(item.id) : undefined;
      items.push({ name: name ?? 'Item', category, quantity: 1 });
    }
    const nonRevenue = lines.filter(({ isRevenue }) => isRevenue === false);
    return { items, nonRevenueCents: sum(nonRevenue.map(({ price }) => price ?? 0)) };
  };
}
