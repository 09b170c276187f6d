import type { FastifyReply, FastifyRequest } from 'fastify';
import { lacksStore } from '../database/constraints';
import { DatabaseUnavailableError, DiskFullError } from '../database/engine';
import { diskFull } from '../disk';
import { badRequest, errorCode, HttpError, storeNotFound, tooLarge, unavailable } from '../errors';

/** A deadlock or serialization failure. The transaction was rolled back whole. */
const LOST_A_RACE = ['40001', '40P01'];

export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { statusCode, message, code, detail } = toHttpError(error, request);
  if (statusCode >= 500) request.log.error({ err: error }, 'Request failed');
  if (detail.retryAfterSeconds) reply.header('retry-after', detail.retryAfterSeconds);
  void reply
    .code(statusCode)
    .type('application/json')
    .removeHeader('content-disposition')
    .send({ statusCode, message, code, field: detail.field, ...detail.extra });
}

function toHttpError(error: unknown, request: FastifyRequest): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof DiskFullError) return diskFull();
  const code = errorCode(error) ?? '';
  if (error instanceof DatabaseUnavailableError || LOST_A_RACE.includes(code)) {
    return unavailable('The service is briefly unavailable. Please try again.', {
      retryAfterSeconds: 1,
    });
  }
  if (lacksStore(error)) return storeNotFound();
  return (
    explainRefusal(code, request) ??
    passOnClientError(error) ??
    new HttpError(500, 'An unexpected error occurred', { code: 'internal_error' })
  );
}

/** Fastify's own messages are terse, and some quote the address, which may hold a phone number. */
function explainRefusal(code: string, request: FastifyRequest): HttpError | undefined {
  switch (code) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE':
      return tooLarge(
        `The body is over the limit of ${request.routeOptions.bodyLimit / 2 ** 20} MiB`,
      );
    case 'FST_ERR_CTP_INVALID_JSON_BODY':
      return badRequest('The body is not valid JSON');
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return new HttpError(
        415,
        'The body must be sent as application/json, or a file as text/csv',
        {
          code: 'unsupported_type',
        },
      );
    case 'FST_ERR_BAD_URL':
    case 'FST_ERR_MAX_PARAM_LENGTH':
      return badRequest('The address is malformed or too long');
    default:
      return undefined;
  }
}

function passOnClientError(error: unknown): HttpError | undefined {
  if (!(error instanceof Error && 'statusCode' in error)) return undefined;
  const status = Number(error.statusCode);
  return status >= 400 && status < 500
    ? new HttpError(status, error.message, { code: 'invalid_request' })
    : undefined;
}
