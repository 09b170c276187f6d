import * as calls from '@regulars/domain/contract';
import type { Customer } from '@regulars/domain/customers';
import type { AwardResult } from '@regulars/domain/orders';
import type { NewPromotion, Promotion } from '@regulars/domain/promotions';
import { type Redemption, redemptionSchema } from '@regulars/domain/redemptions';
import type { NewReward, Reward } from '@regulars/domain/rewards';
import type { NewStore } from '@regulars/domain/stores';
import { afterEach, expect } from 'vitest';
import type { StoreTransaction } from '../platform/database/transaction';
import type { Shop, SignedIn } from './accounts';
import { findDiscrepancies } from './books';
import type { Reply } from './client';
import type { TestServer } from './test-server';

export const PHONES = { a: '+12025550101', b: '+12025550102', c: '+12025550103' } as const;

type Joining = Partial<calls.CallInput<typeof calls.registerCustomer>['body']>;
type WithId = Pick<Customer, 'id'>;

/** A shop, with the everyday steps of its counter. Those that return a `Reply` may be refused. */
export interface Counter extends Shop {
  /** What the kiosk's calls identify a customer by. */
  at: (phone: string) => { phone: string; storeSubdomain: string };
  join: (phone: string, details?: Joining) => Promise<Customer>;
  balance: (customer: Customer) => Promise<number>;
  buy: (customer: WithId, amount: number) => Promise<AwardResult>;
  refund: (order: AwardResult, amount?: number, by?: SignedIn) => Promise<Reply>;
  addReward: (fields?: Partial<NewReward>) => Promise<Reward>;
  addPromotion: (fields?: Partial<NewPromotion>) => Promise<Promotion>;
  ask: (customer: WithId, reward: WithId) => Promise<Reply>;
  redeem: (customer: WithId, reward: WithId) => Promise<Redemption>;
  takePromotion: (customer: WithId, promotion: WithId) => Promise<Reply>;
  setStatus: (redemption: WithId, status: string, by?: SignedIn) => Promise<Reply>;
  /** For services that this counter has no call for. */
  asOwner: <T>(work: (tx: StoreTransaction) => Promise<T>) => Promise<T>;
}

/** Opens counters, and checks after every test that all balances equal their ledgers. */
export function useCounters(server: TestServer): (fields?: Partial<NewStore>) => Promise<Counter> {
  afterEach(async () => expect(await findDiscrepancies(server.services)).toEqual([]));
  return async (fields) => counterOf(server, await server.createShop(fields));
}

function counterOf(server: TestServer, shop: Shop): Counter {
  const { store, owner, cashier, kiosk } = shop;
  const { id: storeId, subdomain: storeSubdomain } = store;
  const at: Counter['at'] = (phone) => ({ phone, storeSubdomain });
  const ask: Counter['ask'] = (customer, reward) =>
    kiosk.send(calls.redeemReward, {
      body: { customerId: customer.id, rewardId: reward.id, storeSubdomain },
    });

  return {
    ...shop,
    at,
    ask,
    async join(phone, details) {
      const body = { ...at(phone), name: 'Ana Ruiz', ...details };
      return (await kiosk.call(calls.registerCustomer, { body })).customer;
    },
    balance: async ({ phoneNumber }) =>
      (await cashier.call(calls.getCustomer, { query: at(phoneNumber) })).pointsBalance,
    buy: ({ id }, amount) => cashier.call(calls.awardPoints, { body: { customerId: id, amount } }),
    refund: ({ orderId }, amount, by = owner) =>
      by.send(calls.refundOrder, { params: { id: orderId }, body: { amount, reason: 'Returned' } }),
    addReward: (fields) =>
      owner.call(calls.createReward, {
        params: { storeId },
        body: { name: 'Latte', pointsRequired: 50, ...fields },
      }),
    addPromotion: (fields) =>
      owner.call(calls.createPromotion, {
        body: {
          name: 'Double points',
          promotionType: 'POINTS_MULTIPLIER',
          promotionValue: 2,
          startDate: '2026-06-01',
          endDate: '2026-06-30',
          ...fields,
        },
      }),
    async redeem(customer, reward) {
      const reply = await ask(customer, reward);
      expect(reply).toMatchObject({ status: 200, body: { status: 'pending' } });
      return redemptionSchema.parse(reply.body);
    },
    takePromotion: (customer, { id }) =>
      kiosk.send(calls.redeemPromotion, {
        params: { id },
        body: { customerId: customer.id, storeId },
      }),
    setStatus: ({ id }, status, by = owner) =>
      by.send(calls.updateRedemption, { params: { storeId, id }, body: { status } }),
    asOwner: (work) =>
      server.services.database.inStore(
        storeId,
        { id: owner.id, role: 'owner', name: owner.name },
        work,
      ),
  };
}
