import { errorMessage, HttpError, isTransient } from '@regulars/api-client';
import { awardPoints } from '@regulars/domain/contract';
import type { AwardResult } from '@regulars/domain/orders';
import { api } from '../../../api/api';
import { isUnreachable } from '../../../api/is-unreachable';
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
  discard: (id: string) => void;
}

const deliver = ({ id, body }: SavedAward): Promise<AwardResult> =>
  api.call(awardPoints, { body }, { idempotencyKey: id });

/** The award is not at fault: it goes when the server, or the next sign-in, allows. */
const mustWait = (error: unknown): boolean =>
  isTransient(error) || (error instanceof HttpError && error.status === 401);

export function createOutbox(storeId: string): AwardOutbox {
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
    for (const award of awards.get().filter(({ refusal }) => !refusal)) {
      // An award by phone must never go out under another store's session.
      if (!isStillSignedIn()) break;
      try {
        await deliver(award);
        removeAward(storeId, award.id);
      } catch (error) {
        if (isUnreachable(error)) break;
        if (!mustWait(error)) saveAward(storeId, { ...award, refusal: errorMessage(error) });
      }
      reread();
    }
  }

  const flush = (): Promise<void> =>
    (flushing ??= sendWaiting().finally(() => (flushing = undefined)));

  return {
    awards,
    send,
    flush,
    retry(id) {
      const award = awards.get().find((saved) => saved.id === id);
      if (award) saveAward(storeId, { ...award, refusal: undefined });
      reread();
      void flush();
    },
    discard(id) {
      removeAward(storeId, id);
      reread();
    },
  };
}
