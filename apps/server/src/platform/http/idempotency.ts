import { createHash } from 'node:crypto';
import type { Call } from '@regulars/domain/contract';
import type { FastifyRequest } from 'fastify';
import type { Database } from '../database/database';
import { DatabaseUnavailableError } from '../database/engine';
import type { Transaction } from '../database/transaction';
import { badRequest, unprocessable } from '../errors';
import type { Secrets } from '../secrets';
import type { ValidRequest } from './validation';

const KEY_FORMAT = /^[\x21-\x7e]{1,200}$/;

export interface Attempt {
  key: string;
  requestHash: string;
}

/** A password takes part only as a keyed hash, since the request's hash is stored. */
function withoutPassword(secrets: Secrets, body: unknown): unknown {
  if (typeof body !== 'object' || body === null || !('password' in body)) return body ?? null;
  return { ...body, password: secrets.hash('idempotency', String(body.password)) };
}

export function readAttempt(
  secrets: Secrets,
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
    .update(body instanceof Uint8Array ? body : JSON.stringify(withoutPassword(secrets, body)))
    .digest('base64url');
  return { key, requestHash };
}

/**
 * Saves the answer under its key in the transaction that does the work. A repeat does the work too,
 * until it is refused or trips on the key; it is then rolled back and given the first answer. So a
 * first attempt, the usual case, pays for no look-up, and the unique index settles every race.
 */
export async function runOnce<Tx extends Transaction>(
  database: Database,
  { storeId, key, requestHash }: Attempt & { storeId: string | null },
  inTransaction: (work: (tx: Tx) => Promise<unknown>) => Promise<unknown>,
  work: (tx: Tx) => Promise<unknown>,
): Promise<unknown> {
  try {
    return await inTransaction(async (tx) => {
      const answer = await work(tx);
      const row = { storeId, key, requestHash, createdAt: tx.now };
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
      .where('storeId', storeId ? '=' : 'is', storeId)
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
