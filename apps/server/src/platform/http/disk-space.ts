import { login, logout } from '@regulars/domain/contract';
import type { FastifyInstance } from 'fastify';
import { type DiskGuard, diskFull } from '../disk';

/** They write next to nothing, and an admin has to get in to see what is wrong. */
const ALWAYS_ALLOWED: unknown[] = [login, logout];
const READS = ['GET', 'HEAD', 'OPTIONS'];

/** Covers webhooks too: their senders try again after a 503. */
export function refuseWritesWhenFull(api: FastifyInstance, disk: DiskGuard): void {
  api.addHook('onRequest', ({ method, routeOptions }, _reply, done) => {
    const mayWrite = !READS.includes(method) && !ALWAYS_ALLOWED.includes(routeOptions.config.call);
    done(mayWrite && disk.isFull() ? diskFull() : undefined);
  });
}
