import type { StoreTransaction, Transaction } from '../database/transaction';
import type { Config } from '../config';
import type { Services } from '../services';

/** Names a kind of job and its payload, so that a service can enqueue it without its handler. */
export interface JobType<Payload> {
  name: string;
  /** Never set; it carries the type. */
  payload?: Payload;
}

export interface JobRun<Payload> {
  services: Services;
  payload: Payload;
  /** The store whose transaction enqueued the job. */
  storeId: string | null;
  /** From 1. */
  attempt: number;
  isLastAttempt: boolean;
}

export interface JobHandler {
  name: string;
  maxAttempts: number;
  everySeconds?: (config: Config) => number;
  run(job: JobRun<unknown>): Promise<void>;
}

/** Thrown by a handler to choose the wait. It does not use up an attempt. */
export class RetryLater extends Error {
  constructor(readonly seconds: number) {
    super(`Asked to wait ${seconds} s`);
  }
}

export function jobType<Payload>(name: string): JobType<Payload> {
  return { name };
}

/**
 * A handler runs outside any transaction, at least once, so it must be safe to repeat. If it
 * throws it is tried again after 10 s, then 20 s, 40 s and so on, up to an hour.
 */
export function handleJob<Payload>(
  { name }: JobType<Payload>,
  run: (job: JobRun<Payload>) => Promise<void>,
  { maxAttempts = 10 }: { maxAttempts?: number } = {},
): JobHandler {
  return { name, maxAttempts, run };
}

/** Runs on one server at a time: at first start, then `everySeconds` after each run ends. */
export function recurringJob(
  name: string,
  everySeconds: number | ((config: Config) => number),
  run: (services: Services) => Promise<void>,
): JobHandler {
  return {
    name,
    maxAttempts: Infinity,
    everySeconds: typeof everySeconds === 'number' ? () => everySeconds : everySeconds,
    run: ({ services }) => run(services),
  };
}

interface EnqueueOptions {
  runAt?: Date;
  /** While a job of this type and key waits or runs, another is not added. Shared by all stores. */
  key?: string;
}

/** The job exists only if the transaction commits. */
export async function enqueue<Payload>(
  tx: Transaction | StoreTransaction,
  { name }: JobType<Payload>,
  payload: Payload,
  { runAt = tx.now, key }: EnqueueOptions = {},
): Promise<void> {
  const storeId = 'store' in tx ? tx.store.id : null;
  await tx.db
    .insertInto('jobs')
    .values({
      storeId,
      name,
      key,
      payload: JSON.stringify(payload ?? null),
      runAt,
      scheduledAt: tx.now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
