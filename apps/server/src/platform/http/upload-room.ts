import { Semaphore, withTimeout } from 'async-mutex';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { unavailable } from '../errors';
import { MAX_CSV_BYTES } from './limits';

const MEGABYTE = 1024 * 1024;
const WAIT_LIMIT_MS = 25_000;

/** The largest file, and a few usual ones beside it. Working on a file takes several times its size. */
const ROOM_MEGABYTES = MAX_CSV_BYTES / MEGABYTE + 8;

// Not in bytes: on every release the semaphore walks through each of its units.
const room = withTimeout(
  new Semaphore(ROOM_MEGABYTES),
  WAIT_LIMIT_MS,
  unavailable('The server is busy with other files. Try again in a minute.', {
    code: 'busy_with_files',
  }),
);

/** Waits, before the body is read, until there is memory for it. */
export async function holdUploadRoom(request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const declared = Number(request.headers['content-length'] ?? MAX_CSV_BYTES);
  // One past the limit is about to be refused unread.
  if (declared > MAX_CSV_BYTES) return;
  const closed = reply.raw.closed
    ? Promise.resolve()
    : new Promise((resolve) => reply.raw.once('close', resolve));
  // Small files go first, so that one never waits behind a queue of large ones.
  const [, release] = await room.acquire(Math.max(1, Math.ceil(declared / MEGABYTE)), -declared);
  void closed.then(() => Promise.allSettled([request.work])).then(release);
}
