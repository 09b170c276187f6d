import type { DemoSignIn } from '@regulars/domain/contract';
import { addDays, localDate } from '@regulars/domain/time';
import { createAccount } from '../modules/accounts';
import { createPromotion, createReward } from '../modules/offers';
import { createStore } from '../modules/stores';
import { SYSTEM, type Actor } from '../platform/actor';
import { after, DAY } from '../platform/clock';
import type { StoreSettings } from '../platform/database/store-settings';
import { hashPassword } from '../platform/passwords';
import type { Demo, DemoShop } from './demo';
import { SHOPS, type ShopPlan } from './shops';

const PASSWORD = 'regulars';
const ROLES = { admin: 'platform_admin', owner: 'store_owner', cashier: 'cashier' } as const;

type Setting = Omit<Demo, 'admin' | 'shops'>;

interface Hire {
  role: keyof typeof ROLES;
  name: string;
  store?: StoreSettings;
  /** Only the first in each role is offered as a sign-in. */
  rank?: number;
}

type HireStaff = (hire: Hire) => Promise<Actor>;

/** Creates the admin, and each shop with its staff and offers, before their history begins. */
export async function openShops(setting: Setting): Promise<{ demo: Demo; signIns: DemoSignIn[] }> {
  const passwordHash = await hashPassword(PASSWORD);
  const signIns: DemoSignIn[] = [];

  const hire: HireStaff = async ({ role, name, store, rank = 1 }) => {
    const email = `${role}${rank > 1 ? rank : ''}@${store?.subdomain ?? 'regulars'}.example`;
    const fields = { role: ROLES[role], storeId: store?.id ?? null, name, email, passwordHash };
    const { id } = await setting.services.database.inPlatform(SYSTEM, (tx) =>
      createAccount(tx, fields),
    );
    const label = store?.name ?? 'Platform';
    if (rank === 1) signIns.push({ role: ROLES[role], label, email, password: PASSWORD });
    return { id, role, name };
  };

  setting.clock.set(after(setting.now, -180 * DAY));
  const admin = await hire({ role: 'admin', name: 'Ada Park' });
  const shops = [];
  for (const plan of SHOPS) shops.push(await openShop(setting, plan, admin, hire));
  return { demo: { ...setting, admin, shops }, signIns };
}

async function openShop(
  { services: { database }, clock, now }: Setting,
  plan: ShopPlan,
  admin: Actor,
  hire: HireStaff,
): Promise<DemoShop> {
  clock.set(after(now, -(plan.daysOfHistory + 2) * DAY));
  const store = await database.inPlatform(admin, (tx) => createStore(tx, plan.store));
  const owner = await hire({ role: 'owner', name: plan.owner, store });
  const cashiers: Actor[] = [];
  for (const name of plan.cashiers) {
    cashiers.push(await hire({ role: 'cashier', name, store, rank: cashiers.length + 1 }));
  }

  const today = localDate(now, store.timezone);
  return database.inStore(store, owner, async (tx) => ({
    ...{ plan, store, owner, cashiers },
    kiosk: { ...owner, role: 'kiosk' },
    customers: new Map(),
    rewards: await Promise.all(plan.rewards.map((reward) => createReward(tx, reward))),
    promotions: await Promise.all(
      plan.promotions.map(({ days: [first, last], ...promotion }) =>
        createPromotion(tx, {
          ...promotion,
          startDate: addDays(today, first),
          endDate: addDays(today, last),
        }),
      ),
    ),
  }));
}
