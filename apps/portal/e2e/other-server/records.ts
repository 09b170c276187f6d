// Another server's data, in its own habits: numbers as strings, counted ids, nulls.

export type Row = Record<string, unknown> & { id: string };

export const PASSWORD = 'their-password';
export const ACCOUNTS: Record<string, string> = {
  'admin@other.example': 'platform_admin',
  'owner@other.example': 'store_owner',
  'cashier@other.example': 'cashier',
  'customer@other.example': 'customer',
};

const createdAt = '2026-03-02T17:00:00.000Z';

export const STORE = {
  id: 's1',
  name: 'Harbor Deli',
  subdomain: 'harbor',
  isActive: true,
  orderingSystem: 'internal',
  pointsPerDollar: '2.00',
  purchaseReferralPercentage: '5.00',
  referralPoints: 100,
  isReferralEnabled: true,
  initialPoints: 0,
  cloverApiKey: 'their-clover-key',
  ghlApiKey: 'their-ghl-key',
  cloverMerchantId: null,
  createdAt,
  updatedAt: createdAt,
};

export const OWNER = {
  id: 'o1',
  name: 'Rosa Vega',
  email: 'owner@other.example',
  role: 'store_owner',
  storeId: STORE.id,
  store: STORE,
  createdAt,
};

export const REWARD = {
  id: 'r1',
  name: 'Pickle Jar',
  description: 'Half sours',
  category: 'Pantry',
  pointsRequired: '40',
  isActive: true,
  limit: 5,
  used: 0,
  isExceeded: false,
  rewardType: 'FIXED_DISCOUNT',
  rewardValue: '5.00',
};

export const PROMOTION = {
  id: 'p1',
  storeId: STORE.id,
  name: 'Soup Week',
  description: null,
  category: null,
  startDate: '2020-01-01T00:00:00.000Z',
  endDate: '2099-01-01T00:00:00.000Z',
  promotionType: 'PERCENTAGE_DISCOUNT',
  promotionValue: '15.00',
};

export type Records = Record<
  'stores' | 'owners' | 'admins' | 'groups' | 'customers' | 'redemptions' | 'checkouts' | 'orders',
  Row[]
>;

export function freshRecords(): Records {
  return {
    stores: [{ ...STORE }],
    owners: [{ ...OWNER }],
    admins: [
      {
        id: 'a1',
        name: 'Ida Novak',
        email: 'admin@other.example',
        role: 'platform_admin',
        createdAt,
      },
    ],
    groups: [],
    customers: [],
    redemptions: [],
    checkouts: [],
    orders: Array.from({ length: 11 }, (_, index) => ({
      id: `old${index}`,
      createdAt,
      amount: '4.5',
      paymentReference: null,
    })),
  };
}
