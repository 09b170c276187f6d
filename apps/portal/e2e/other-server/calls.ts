// The core calls, written from their description and on purpose without the contract.
import {
  ACCOUNTS,
  OWNER,
  PASSWORD,
  PROMOTION,
  REWARD,
  STORE,
  type Records,
  type Row,
} from './records';

export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly messages: string | string[],
  ) {
    super(String(messages));
  }
}

/** `ids` fill the path's stars; `input` is the query and the body together. */
type Handler = (input: Record<string, unknown>, ...ids: string[]) => unknown;

/** By "METHOD /path": the fields it accepts, and its answer. */
export type Calls = Record<string, [fields: string, handler: Handler]>;

const STORE_FIELDS =
  'name subdomain cloverApiKey ghlApiKey ghlFineToken cloverMerchantId pointsPerDollar referralPoints ' +
  'isReferralEnabled purchaseReferralPercentage smsLimit initialPoints orderingSystem';

let lastId = 0;

function add(rows: Row[], fields: object): Row {
  const row = { id: `n${++lastId}`, createdAt: new Date().toISOString(), ...fields };
  rows.unshift(row);
  return row;
}

function find(rows: Row[], value: unknown, field = 'id'): Row {
  const row = rows.find((candidate) => candidate[field] === value);
  if (!row) throw new Refusal(404, 'Not Found');
  return row;
}

const change =
  (rows: Row[]): Handler =>
  (fields, ...ids) =>
    Object.assign(find(rows, ids.at(-1)), fields);
const remove =
  (rows: Row[]): Handler =>
  (_, ...ids) =>
    void rows.splice(rows.indexOf(find(rows, ids.at(-1))), 1);
const nothing = (): undefined => undefined;

function logIn({ email, password }: Record<string, unknown>): object {
  const role = ACCOUNTS[String(email)];
  if (!role || password !== PASSWORD) throw new Refusal(401, 'Invalid credentials');
  const claims = Buffer.from(JSON.stringify({ sub: 7, email, role, storeId: STORE.id }));
  return { success: true, role, token: `header.${claims.toString('base64url')}.signature` };
}

function adminCalls({ stores, owners, admins, groups }: Records): Calls {
  const withStores = ({ name, storeIds }: Record<string, unknown>): object => ({
    name,
    stores: stores.filter(({ id }) => Array.isArray(storeIds) && storeIds.includes(id)),
  });
  const createStore: Handler = (fields) => {
    if (stores.some(({ subdomain }) => subdomain === fields.subdomain)) {
      throw new Refusal(400, ['subdomain must be unique', 'and a second complaint']);
    }
    return add(stores, { isActive: true, ...fields });
  };
  const searchStores: Handler = ({ search = '', searchType = 'name', active }) =>
    stores
      .filter((store) => String(store[String(searchType)]).includes(String(search)))
      .filter(({ isActive }) => active === undefined || String(isActive) === active);
  return {
    'GET /stores': ['active search searchType', searchStores],
    'POST /stores': [STORE_FIELDS, createStore],
    'GET /stores/*': ['', (_, id) => find(stores, id)],
    'PATCH /stores/*': [STORE_FIELDS, change(stores)],
    'PATCH /stores/*/status': ['isActive', change(stores)],
    'DELETE /stores/*/permanent': ['', remove(stores)],
    'GET /store-owners': [
      '',
      () => owners.map((owner) => ({ ...owner, store: find(stores, owner.storeId) })),
    ],
    'POST /store-owners': ['storeId name email password', (fields) => add(owners, fields)],
    'PATCH /store-owners/*': ['name email storeId', change(owners)],
    'PATCH /store-owners/*/reset-password': ['password', nothing],
    'DELETE /store-owners/*': ['', remove(owners)],
    'GET /platform-admins': ['', () => admins],
    'POST /platform-admins': ['name email password', (fields) => add(admins, fields)],
    'PATCH /platform-admins/*/reset-password': ['password', nothing],
    'GET /store-groups': ['', () => groups],
    'POST /store-groups': ['name storeIds', (fields) => add(groups, withStores(fields))],
    'PATCH /store-groups/*': [
      'name storeIds',
      (fields, id) => Object.assign(find(groups, id), withStores(fields)),
    ],
    'DELETE /store-groups/*': ['', remove(groups)],
  };
}

function kioskCalls({ customers, redemptions, checkouts }: Records): Calls {
  const byPhone = ({ phone }: Record<string, unknown>): Row =>
    find(customers, phone, 'phoneNumber');
  const redeem = (customerId: unknown, points: number, offer: object): object => {
    const customer = find(customers, customerId);
    customer.loyaltyPoints = String(Number(customer.loyaltyPoints) - points);
    add(redemptions, { customer, pointsUsed: String(points), orderId: null, ...offer });
    return { message: 'Done' };
  };
  const checkOut: Handler = (input) => {
    const { id: customerId, name: customerName, phoneNumber: customerPhone } = byPhone(input);
    add(checkouts, {
      customerId,
      customerName,
      customerPhone,
      timestamp: new Date().toISOString(),
      processed: false,
    });
    return { message: 'See you at the register' };
  };
  const history = (): object[] =>
    redemptions.map(({ id, reward, createdAt, pointsUsed, status }) => ({
      ...(reward
        ? { type: 'reward', name: REWARD.name }
        : { type: 'promotion', name: PROMOTION.name }),
      ...{ id, pointsUsed, status, redeemedAt: createdAt },
    }));
  return {
    'POST /public/check-in': [
      'phone storeSubdomain',
      (input) => ({ isNewCustomer: false, customer: byPhone(input) }),
    ],
    'POST /public/register': [
      'phone name storeSubdomain referralCode',
      ({ phone, name }) => ({
        customer: add(customers, { name, phoneNumber: phone, loyaltyPoints: '0' }),
      }),
    ],
    'GET /public/customer': ['phone storeSubdomain', byPhone],
    'GET /public/customer/redemptions': ['phone storeSubdomain', history],
    'GET /public/*/customer': ['phone', byPhone],
    'POST /public/checkout': ['phone storeSubdomain', checkOut],
    'GET /stores/*/rewards/customer/*': ['', () => [REWARD]],
    'POST /public/redeem': [
      'customerId rewardId storeSubdomain',
      ({ customerId }) =>
        redeem(customerId, Number(REWARD.pointsRequired), { status: 'pending', reward: REWARD }),
    ],
    'GET /public/promotions/store/*': ['customerId', () => [PROMOTION]],
    'POST /public/promotions/*/redeem-customer': [
      'customerId storeId',
      ({ customerId }) => redeem(customerId, 0, { status: 'completed', promotion: PROMOTION }),
    ],
  };
}

function counterCalls({ customers, redemptions, checkouts, orders }: Records): Calls {
  const award: Handler = ({ customerId, amount, paymentReference }) => {
    if (typeof amount !== 'number') throw new Refusal(400, ['amount must be a number']);
    const customer = find(customers, customerId);
    const points = Math.floor(amount * Number(STORE.pointsPerDollar));
    customer.loyaltyPoints = String(Number(customer.loyaltyPoints) + points);
    add(orders, {
      customerName: customer.name,
      customerPhone: customer.phoneNumber,
      amount: String(amount),
      paymentReference,
    });
    return { pointsAwarded: String(points), referralPointsAwarded: '3' };
  };
  const count = (status: string): string =>
    String(redemptions.filter((row) => row.status === status).length);
  const redemptionStats = (): object => ({
    rewardRedemptions: {
      totalRedemptions: '1',
      pendingRedemptions: count('pending'),
      completedRedemptions: count('completed'),
      cancelledRedemptions: count('cancelled'),
      totalPointsRedeemed: '40',
    },
    promotionRedemptions: { totalRedemptions: '1' },
  });
  const stats = (): object => ({
    overview: {
      totalCustomers: '318',
      activeRewards: 1,
      totalPointsIssued: '20410',
      redemptionRate: '12.5',
    },
    monthlyMetrics: { growth: { customers: '8.0', points: '-3.5' } },
    storeOwner: OWNER,
    store: STORE,
    recentActivity: [
      {
        type: 'redemption',
        details: 'Redeemed Pickle Jar',
        customerName: 'Ana Ruiz',
        customerPhone: null,
        timestamp: new Date().toISOString(),
      },
    ],
  });
  return {
    'GET /store-owners/me': ['', () => OWNER],
    'GET /store-owners/me/stats': ['', stats],
    'GET /stores/config': ['', () => ({ pointsPerDollar: STORE.pointsPerDollar })],
    'GET /stores/*/rewards/redemptions': ['', () => redemptions],
    'GET /stores/*/rewards/redemptions/stats': ['', redemptionStats],
    'PATCH /stores/*/rewards/redemptions/*': ['status orderId', change(redemptions)],
    'DELETE /stores/*/rewards/redemptions/*': ['', remove(redemptions)],
    'DELETE /store/promotions/redemptions/*': ['', remove(redemptions)],
    'GET /store-orders/pending-checkouts': ['', () => checkouts],
    'POST /store-orders/mark-checkout-processed/*': [
      '',
      (_, id) => change(checkouts)({ processed: true }, id),
    ],
    'GET /store-orders/store': ['', () => orders],
    'POST /store-orders/manual': ['customerId amount paymentReference', award],
  };
}

/** Earlier calls win, so `/stores/config` comes before `/stores/*`. */
export function coreCalls(records: Records): Calls {
  return {
    'POST /auth/login': ['email password', logIn],
    ...counterCalls(records),
    ...kioskCalls(records),
    ...adminCalls(records),
  };
}
