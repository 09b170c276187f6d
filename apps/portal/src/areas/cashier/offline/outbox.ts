import { errorMessage, HttpError, isTransient } from '@regulars/api-client';
import { awardPoints } from '@regulars/domain/contract';
import { awardResultSchema, type AwardResult } from '@regulars/domain/orders';
import { api } from '../../../api/api';
import { isUnreachable } from '../../../api/is-unreachable';
import { isAlreadyRecorded } from '../../../api/use-once';
import { authStore } from '../../../auth/auth-store';
import { createStore, type Store } from '../../../lib/create-store';
import { readSavedAwards, removeAward, saveAward, type SavedAward } from './saved-awards';

export interface AwardOutbox {
  /** What waits or was refused. An award on its first try is not shown. */
  awards: Pick<Store<SavedAward[]>, 'get' | 'subscribe'>;
  /** Resolves with nothing when the award had to be kept for later; rejects when it is refused. */
  send: (award: SavedAward) => Promise<AwardResult | undefined>;
  /** Sends what waits, oldest first, for as long as the server answers. */
  flush: () => Promise<void>;
  retry: (id: string) => void;
  correctPhone: (id: string, phone: string) => void;
  discard: (id: string) => void;
}

const deliver = ({ id, body }: SavedAward): Promise<AwardResult> =>
  api.call(awardPoints, { body }, { idempotencyKey: id });

/** It earns as of when it was entered, so the preview of that moment needs no second check. */
async function deliverLate(
  award: SavedAward,
  occurredAt: string | undefined,
): Promise<AwardResult> {
  try {
    return await deliver({
      ...award,
      body: { ...award.body, expectedPoints: undefined, occurredAt },
    });
  } catch (error) {
    if (isAlreadyRecorded(error)) return awardResultSchema.parse(error.recorded);
    // Older than the server takes, or this device's clock is ahead.
    if (occurredAt && error instanceof HttpError && error.field === 'occurredAt')
      return deliverLate(award, undefined);
    throw error;
  }
}

function refused(award: SavedAward, error: unknown): SavedAward {
  const refusal = errorMessage(error);
  if (!(error instanceof HttpError && error.code === 'sale_already_awarded'))
    return { ...award, refusal };
  return {
    ...award,
    body: { ...award.body, isSeparateSale: true },
    refusal: `${refusal}. Send it again only if it was another purchase.`,
  };
}

/** The award is not at fault: it goes when the server, or the next sign-in, allows. */
const mustWait = (error: unknown): boolean =>
  isTransient(error) || (error instanceof HttpError && error.status === 401);

export function createOutbox(
  storeId: string,
  onSentLate: (results: AwardResult[]) => void,
): AwardOutbox {
  const awards = createStore(readSavedAwards(storeId));
  const onFirstTry = new Set<string>();
  let flushing: Promise<void> | undefined;

  const reread = (): void =>
    awards.set(readSavedAwards(storeId).filter(({ id }) => !onFirstTry.has(id)));
  const isStillSignedIn = (): boolean => authStore.get().session?.user.storeId === storeId;

  async function send(award: SavedAward): Promise<AwardResult | undefined> {
    // Saved before it is sent, so that a reload in mid-flight loses nothing.
    saveAward(storeId, award);
    onFirstTry.add(award.id);
    try {
      if (!navigator.onLine) return undefined;
      const result = await deliver(award);
      removeAward(storeId, award.id);
      return result;
    } catch (error) {
      if (isUnreachable(error) || !isStillSignedIn()) return undefined;
      removeAward(storeId, award.id);
      throw error;
    } finally {
      onFirstTry.delete(award.id);
      reread();
    }
  }

  async function sendWaiting(): Promise<void> {
    reread();
    const results: AwardResult[] = [];
    for (const award of awards.get().filter(({ refusal }) => !refusal)) {
      // An award by phone must never go out under another store's session.
      if (!isStillSignedIn()) break;
      try {
        results.push(await deliverLate(award, award.enteredAt));
        removeAward(storeId, award.id);
      } catch (error) {
        if (isUnreachable(error)) break;
        if (!mustWait(error)) saveAward(storeId, refused(award, error));
      }
      reread();
    }
    if (results.length > 0) onSentLate(results);
  }

  const flush = (): Promise<void> =>
    (flushing ??= sendWaiting().finally(() => (flushing = undefined)));

  function sendAgain(id: string, changeOf: (award: SavedAward) => Partial<SavedAward>): void {
    const award = awards.get().find((saved) => saved.id === id);
    if (award) saveAward(storeId, { ...award, ...changeOf(award), refusal: undefined });
    reread();
    void flush();
  }

  return {
    awards,
    send,
    flush,
    retry: (id) => sendAgain(id, () => ({})),
    correctPhone: (id, phone) =>
      sendAgain(id, ({ body: { amount, paymentReference, items } }) => ({
        body: { phone, amount, paymentReference, items },
        phone,
        name: undefined,
      })),
    discard(id) {
      removeAward(storeId, id);
      reread();
    },
  };
}
