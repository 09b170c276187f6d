import { errorMessage } from '@regulars/api-client';
import { listStores } from '@regulars/domain/contract';
import type { Store } from '@regulars/domain/stores';
import type { Loadable } from '@regulars/ui';
import { api } from '../../api/api';

/** For a dialog's one-off read, which is neither cached nor repeated: reading keys is audited. */
export async function load<Data>(request: Promise<Data>): Promise<Loadable<Data>> {
  try {
    return { status: 'ready', data: await request };
  } catch (error) {
    return { status: 'failed', message: errorMessage(error) };
  }
}

export async function loadStoresByName(): Promise<Loadable<Store[]>> {
  const { compare } = new Intl.Collator('en-US', { numeric: true });
  return load(
    api.all(listStores, {}).then((stores) => stores.sort((a, b) => compare(a.name, b.name))),
  );
}
