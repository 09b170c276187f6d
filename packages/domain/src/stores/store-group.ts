import * as z from 'zod/mini';
import { id } from '../fields/answers';
import { requiredText, uuid } from '../fields/requests';

const MAX_STORES_PER_GROUP = 10_000;

export const storeGroupSchema = z.object({
  id,
  name: z.string(),
  stores: z._default(z.array(z.object({ id, name: z.string() })), []),
});

export const storeGroupFieldsSchema = z.object({
  name: requiredText('Group name'),
  storeIds: z
    .array(uuid('Each store id'), 'The store ids must be a list')
    .check(z.maxLength(MAX_STORES_PER_GROUP, 'A group can hold at most 10,000 stores')),
});

export type StoreGroup = z.output<typeof storeGroupSchema>;
export type StoreGroupFields = z.output<typeof storeGroupFieldsSchema>;
