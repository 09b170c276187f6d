import { HttpError, NetworkError, serverMessage } from '@regulars/api-client';
import { checkIn } from '@regulars/domain/contract';
import type { CheckInResult } from '@regulars/domain/customers';
import { api } from '../../api/api';

export const CHECK_IN_FAILED = 'Failed to check in. Please try again.';

/** Some servers say "new customer" with a 404. */
export async function checkInPhone(body: {
  phone: string;
  storeSubdomain: string;
}): Promise<CheckInResult> {
  try {
    return await api.call(checkIn, { body });
  } catch (error) {
    if (error instanceof HttpError && error.status === 404) return { isNewCustomer: true };
    throw error;
  }
}

/** The server's words, else `fallback` for a failed request, else words for a fault of our own. */
export function requestFailure(error: unknown, fallback: string): string {
  const isRequestError = error instanceof HttpError || error instanceof NetworkError;
  return isRequestError
    ? (serverMessage(error) ?? fallback)
    : 'An unexpected error occurred. Please try again.';
}
