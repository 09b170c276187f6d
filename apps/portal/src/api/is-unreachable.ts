import { HttpError, NetworkError } from '@regulars/api-client';

const GATEWAY_STATUSES = [502, 503, 504];

/** No answer came from the server itself, so the request may or may not have been carried out. */
export function isUnreachable(error: unknown): boolean {
  if (error instanceof NetworkError) return true;
  return error instanceof HttpError && GATEWAY_STATUSES.includes(error.status);
}
