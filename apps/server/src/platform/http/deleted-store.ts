import { loadStoreSettings } from '../database/store-settings';
import { DatabaseUnavailableError } from '../database/engine';
import { HttpError, isStoreNotFound, unauthorized } from '../errors';
import type { Services } from '../services';
import type { Session } from './session';

/** What a call runs into when its store's rows vanish under it. */
function mayComeFromDeletion(error: unknown): boolean {
  if (error instanceof HttpError) return error.statusCode === 404 || error.statusCode === 409;
  return !(error instanceof DatabaseUnavailableError);
}

/**
 * A store can be deleted after a call's session was checked. The call then gets the answer that it
 * would have had a moment later. Only a call that has failed pays for finding that out.
 */
export async function explainFailure(
  { database }: Services,
  session: Session | undefined,
  error: unknown,
): Promise<unknown> {
  if (!session?.store || !mayComeFromDeletion(error)) return error;
  return loadStoreSettings(database.unscoped, session.store.id).then(
    () => error,
    (lookUpError: unknown) => (isStoreNotFound(lookUpError) ? unauthorized() : error),
  );
}
