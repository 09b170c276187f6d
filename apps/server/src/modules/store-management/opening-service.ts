import type { NewStore } from '@regulars/domain/stores';
import { withinStore } from '../../platform/database/locations';
import { loadStoreSettings, type StoreSettings } from '../../platform/database/store-settings';
import type { Transaction } from '../../platform/database/transaction';
import { badRequest } from '../../platform/errors';
import { copyRewards } from '../offers';
import { changeTerms, createStore, presentProgram, termsOf } from '../stores';

/** With `copyFromStoreId`, that store's rules fill in for those that are not given, and its rewards are copied. */
export async function openStore(tx: Transaction, fields: NewStore): Promise<StoreSettings> {
  if (!fields.copyFromStoreId) return createStore(tx, fields);
  if (fields.programId)
    throw badRequest(
      "A location shares its program's rules and rewards, so it cannot also copy another's",
      { field: 'copyFromStoreId' },
    );

  const model = await loadStoreSettings(tx.db, fields.copyFromStoreId);
  const { programTimezone, ...rules } = presentProgram(model);
  const store = await createStore(tx, { ...rules, ...fields });
  await changeTerms(tx, store.id, {
    ...termsOf(model),
    pointsPerDollar: store.rateHundredths / 100,
  });
  await withinStore(tx, model, (from) => copyRewards(from, store));
  return store;
}
