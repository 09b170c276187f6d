import type { DemoSignIn } from '@regulars/domain/contract';
import { createAccount } from '../modules/accounts/service';
import { createStore } from '../modules/stores/service';
import { SYSTEM } from '../platform/actor';
import type { ManualClock } from '../platform/clock';
import { hashPassword } from '../platform/passwords';
import type { Services } from '../platform/services';

const PASSWORD = 'regulars';

export async function seedDemo({ database }: Services, clock: ManualClock): Promise<DemoSignIn[]> {
  clock.advance(0);
  const passwordHash = await hashPassword(PASSWORD);
  return database.inPlatform(SYSTEM, async (tx) => {
    const store = await createStore(tx, {
      name: 'Corner Cafe',
      subdomain: 'corner-cafe',
      cloverApiKey: 'none',
      ghlApiKey: 'none',
      orderingSystem: 'internal',
    });
    const people = [
      { role: 'platform_admin', name: 'Ada Park', email: 'admin@example.com', storeId: null },
      { role: 'store_owner', name: 'Olive Ortiz', email: 'owner@example.com', storeId: store.id },
      { role: 'cashier', name: 'Casey Lund', email: 'cashier@example.com', storeId: store.id },
    ] as const;
    for (const person of people) await createAccount(tx, { ...person, passwordHash });
    return people.map(({ role, email, storeId }) => ({
      role,
      email,
      password: PASSWORD,
      label: storeId ? store.name : 'Platform',
    }));
  });
}
