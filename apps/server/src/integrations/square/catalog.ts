import * as z from 'zod/mini';
import type { Http } from '../http';
import { listOf, text } from './order';

const reference = z.object({ id: z.string() });
const objectSchema = z.object({
  item_variation_data: z.nullish(z.object({ item_id: text })),
  item_data: z.nullish(
    z.object({ reporting_category: z.nullish(reference), categories: listOf(reference) }),
  ),
  category_data: z.nullish(z.object({ name: text })),
});
type CatalogObject = z.output<typeof objectSchema>;

/** A line names a variation, which names its item, which names its category. */
export function categoryReader(http: Http): (variationId: string) => Promise<string | undefined> {
  const known = new Map<string, CatalogObject | undefined>();

  async function read(id: string | null | undefined): Promise<CatalogObject | undefined> {
    if (!id) return undefined;
    if (known.has(id)) return known.get(id);
    const { objects } = await http({
      path: '/v2/catalog/batch-retrieve',
      body: { object_ids: [id] },
      reply: z.object({ objects: listOf(objectSchema) }),
    });
    return known.set(id, objects[0]).get(id);
  }

  return async (variationId) => {
    const item = (await read((await read(variationId))?.item_variation_data?.item_id))?.item_data;
    return (
      (await read((item?.reporting_category ?? item?.categories[0])?.id))?.category_data?.name ??
      undefined
    );
  };
}
