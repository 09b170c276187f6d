import { HttpError, newIdempotencyKey } from '@regulars/api-client';
import { isAlreadyRecorded } from './use-once';

const RECORDED = 'Your first try had gone through, so this was not saved. Close this to see it.';

let idempotencyKey = newIdempotencyKey();

/** Called when a dialog closes: whatever is sent after that is a new intent. */
export function endIntent(): void {
  idempotencyKey = newIdempotencyKey();
}

/** Everything that one open dialog submits shares a key, so a retry after a lost answer counts once. */
export async function oncePerDialog<Answer>(
  send: (options: { idempotencyKey: string }) => Promise<Answer>,
): Promise<Answer> {
  try {
    return await send({ idempotencyKey });
  } catch (error) {
    throw isAlreadyRecorded(error) ? new HttpError(error.status, { message: RECORDED }) : error;
  }
}
