import fs from 'node:fs';
import type { Config } from './config';
import { type HttpError, unavailable } from './errors';
import type { Log } from './log';

const MB = 2 ** 20;

/** Admins are warned at this many times the space that writes need. */
const WARNING_FACTOR = 10;

/** Two segments of the write-ahead log. Even a read can write to it, so below this nothing runs. */
const LAST_RESERVE = 32 * MB;

export interface DiskSpace {
  /** `full` refuses writes. */
  state: 'ok' | 'low' | 'full';
  freeBytes: number;
}

/** Watches the disk under the embedded database, which hangs rather than fails when it fills up. */
export interface DiskGuard {
  /** Undefined with PostgreSQL, whose disk is not this server's to see. */
  measure(): DiskSpace | undefined;
  isFull(): boolean;
}

function freeBytesIn(folder: string): number {
  const { bavail, bsize } = fs.statfsSync(folder);
  return bavail * bsize;
}

export function isOutOfSpace(folder: string): boolean {
  return freeBytesIn(folder) < LAST_RESERVE;
}

export function diskFull(): HttpError {
  return unavailable(
    "The server's disk is full, so nothing can be saved. Please tell your administrator.",
    { code: 'disk_full', retryAfterSeconds: 30 },
  );
}

export function createDiskGuard(config: Config, log: Log): DiskGuard {
  let lastState: DiskSpace['state'] = 'ok';

  function measure(): DiskSpace | undefined {
    if (config.DATABASE_URL) return undefined;
    const freeBytes = freeBytesIn(config.DATA_DIR);
    const needed = config.MIN_FREE_DISK_MB * MB;
    const state = freeBytes < needed ? 'full' : freeBytes < needed * WARNING_FACTOR ? 'low' : 'ok';

    const facts = { folder: config.DATA_DIR, freeMb: Math.floor(freeBytes / MB) };
    if (state !== lastState) {
      if (state === 'full') log.error(facts, 'The disk is full: writes are refused and jobs wait');
      else if (lastState === 'full') log.warn(facts, 'The disk has room again: writes resume');
      else if (state === 'low') log.warn(facts, 'The disk is running low');
    }
    lastState = state;
    return { state, freeBytes };
  }

  return { measure, isFull: () => measure()?.state === 'full' };
}
