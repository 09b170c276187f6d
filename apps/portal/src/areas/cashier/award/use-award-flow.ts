import { newIdempotencyKey } from '@regulars/api-client';
import {
  getStoreConfig,
  linkSale,
  listOrders,
  listUnlinkedSales,
  listWaitingCheckouts,
} from '@regulars/domain/contract';
import { awardSuccessMessage, type Checkout } from '@regulars/domain/orders';
import type { SubmitResult } from '@regulars/ui';
import type { AwardDraft } from '@regulars/ui/cashier';
import { useEffect, useState } from 'react';
import { api } from '../../../api/api';
import { refusal, submit } from '../../../api/submit';
import { useQuery, useRefresh } from '../../../api/use-query';
import { useServer } from '../../../api/use-server';
import type { Checkouts } from '../checkouts/use-checkouts';
import type { Outbox } from '../offline/use-outbox';
import type { AwardIntent, AwardStep, LinkIntent } from './award-step';
import { awardFailure, submitAward, type Outcome } from './submit-award';

const OUTCOME_MS = 5000;
const CONFIG_REFRESH_MS = 30_000;

export interface AwardFlow {
  step: AwardStep | undefined;
  outcome: Outcome | undefined;
  /** Offline, with somewhere to keep awards: a phone number alone is enough. */
  isQueueing: boolean;
  /** Clover reports the sales, so serving a checkout links one instead of asking for an amount. */
  linksSales: boolean;
  start: () => void;
  serve: (checkout: Checkout) => void;
  serveByHand: (checkout: Checkout) => void;
  isWaiting: (checkout: Checkout) => boolean;
  link: (intent: LinkIntent, saleId: string) => Promise<SubmitResult>;
  enroll: (phone: string) => void;
  askAmount: (customer: AwardIntent['customer']) => void;
  award: (intent: AwardIntent, draft: AwardDraft) => Promise<SubmitResult>;
  /** Closes `step`, unless the next has already taken its place. */
  close: (step: AwardStep) => void;
}

interface AwardFlowOptions {
  outbox: Outbox;
  checkouts: Checkouts;
  isOffline: boolean;
}

/** From a phone number or a checkout to an award. It lives in the layout, so any page can start it. */
export function useAwardFlow({ outbox, checkouts, isOffline }: AwardFlowOptions): AwardFlow {
  const { isRegulars } = useServer();
  const refresh = useRefresh();
  const [step, setStep] = useState<AwardStep>();
  const [outcome, setOutcome] = useState<Outcome>();
  // Loaded with the page, so the rate is at hand should the network go before the first award.
  const config = useQuery(
    getStoreConfig,
    {},
    { refreshInterval: isRegulars ? CONFIG_REFRESH_MS : 0 },
  );
  const linksSales = Boolean(config.data?.isCloverConnected) && !isOffline;

  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(undefined), OUTCOME_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  function openForm(customer: AwardIntent['customer'], checkout: Checkout | undefined): void {
    if (checkout) checkouts.markProcessed(checkout);
    setStep({
      name: 'amount',
      customer,
      checkoutId: checkout?.id,
      idempotencyKey: newIdempotencyKey(),
    });
  }

  function serveByHand(checkout: Checkout): void {
    const { customerId: id, customerName: name, customerPhone: phoneNumber } = checkout;
    openForm({ id, name, phoneNumber }, checkout);
  }

  function openLink(checkout: Checkout): void {
    checkouts.markProcessed(checkout);
    setStep({ name: 'link', checkout, idempotencyKey: newIdempotencyKey() });
  }

  return {
    step,
    outcome,
    isQueueing: isOffline && isRegulars,
    start: () => setStep({ name: 'search' }),
    enroll: (phone) => setStep({ name: 'enroll', phone }),
    close: (closed) => setStep((current) => (current === closed ? undefined : current)),
    linksSales,
    serve: linksSales ? openLink : serveByHand,
    serveByHand,
    isWaiting: ({ id }) =>
      checkouts.waiting.status !== 'ready' || checkouts.waiting.data.some((one) => one.id === id),
    link: ({ checkout, idempotencyKey }, id) =>
      submit(async () => {
        const input = { params: { id }, body: { checkoutId: checkout.id } };
        const result = await api.call(linkSale, input, { idempotencyKey });
        setOutcome({
          tone: 'positive',
          message: awardSuccessMessage(result, checkout.customerName),
        });
        void refresh(listOrders, listWaitingCheckouts, listUnlinkedSales);
      }),
    askAmount(customer) {
      // Someone found by phone may be on the waiting list too, and one award settles both.
      const waiting = checkouts.waiting.status === 'ready' ? checkouts.waiting.data : [];
      openForm(
        customer,
        waiting.find(({ customerPhone }) => customerPhone === customer.phoneNumber),
      );
    },
    async award(intent, draft) {
      try {
        setOutcome(await submitAward(intent, draft, isRegulars ? outbox : undefined));
        return { ok: true };
      } catch (error) {
        return refusal(awardFailure(error));
      } finally {
        void refresh(listOrders, listWaitingCheckouts);
      }
    },
  };
}
