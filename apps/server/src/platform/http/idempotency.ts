import { createHash } from 'node:crypto';
import type { Call } from '@regulars/domain/contract';
import type { FastifyRequest } from 'fastify';
import type { Actor } from '../actor';
import type { Database } from '../database/database';
import { DatabaseUnavailableError } from '../database/engine';
import type { StoreSettings } from '../database/store-settings';
import type { StoreTransaction } from '../database/transaction';
import { badRequest, unprocessable } from '../errors';
import type { ValidRequest } from './validation';

const KEY_FORMAT = /^[\x21-\x7e]{1,200}$/;

export interface Attempt {
  key: string;
  requestHash: string;
}

export function readAttempt(
  call: Call,
  { headers }: FastifyRequest,
  { params, query, body }: ValidRequest,
): Attempt | undefined {
  const key = headers['idempotency-key'];
  if (!call.isIdempotent || key === undefined) return undefined;
  if (typeof key !== 'string' || !KEY_FORMAT.test(key)) {
    throw badRequest('Idempotency-Key must be 1 to 200 ASCII characters without spaces');
  }
  const requestHash = createHash('sha256')
    .update(JSON.stringify([call.method, call.path, params, query]))
    .update(body instanceof Uint8Array ? body : JSON.stringify(body ?? null))
    .digest('base64url');
  return { key, requestHash };
}

/**
 * Saves the answer under its key in the transaction that does the work. A repeat does the work too,
 * until it is refused or trips on the key; it is then rolled back and given the first answer. So a
 * first attempt, the usual case, pays for no look-up, and the unique index settles every race.
 */
export async function runOnce(
  database: Database,
  { store, actor, key, requestHash }: Attempt & { store: StoreSettings; actor: Actor },
  work: (tx: StoreTransaction) => Promise<unknown>,
): Promise<unknown> {
  try {
    return await database.inStore(store, actor, async (tx) => {
      const answer = await work(tx);
      const row = { storeId: store.id, key, requestHash, createdAt: tx.now };
      await tx.db
        .insertInto('idempotencyKeys')
        .values({ ...row, answer: JSON.stringify(answer ?? null) })
        .execute();
      return answer;
    });
  } catch (error) {
    if (error instanceof DatabaseUnavailableError) throw error;
    const first = await database.unscoped
      .selectFrom('idempotencyKeys')
      .select(['requestHash', 'answer'])
      .where('storeId', '=', store.id)
      .where('key', '=', key)
      .executeTakeFirst();
    if (!first) throw error;
    if (first.requestHash === requestHash) return first.answer;
    throw unprocessable('This request was already recorded with different details', {
      code: 'idempotency_key_reused',
      extra: { recorded: first.answer },
    });
  }
}
