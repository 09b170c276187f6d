import { HttpError, newIdempotencyKey } from '@regulars/api-client';
import { useState } from 'react';

type Once = <Answer>(
  intent: string,
  send: (options: { idempotencyKey: string }) => Promise<Answer>,
) => Promise<Answer>;

/** An earlier try with this key went through, with other details. */
export function isAlreadyRecorded(error: unknown): error is HttpError {
  return error instanceof HttpError && error.code === 'idempotency_key_reused';
}

function createOnce(): Once {
  const keys = new Map<string, string>();
  return async (intent, send) => {
    const idempotencyKey = keys.get(intent) ?? newIdempotencyKey();
    keys.set(intent, idempotencyKey);
    try {
      const answer = await send({ idempotencyKey });
      keys.delete(intent);
      return answer;
    } catch (error) {
      if (isAlreadyRecorded(error)) keys.delete(intent);
      throw error;
    }
  };
}

/**
 * For a press outside a form dialog. Keeps one idempotency key per intent until it is known to have been recorded, so that a retry
 * after a lost answer counts once: `once(reward.id, (key) => api.call(redeemReward, input, key))`.
 */
export function useOnce(): Once {
  return useState(createOnce)[0];
}
