export {
  errorMessage,
  HttpError,
  isTransient,
  NetworkError,
  serverMessage,
  UnexpectedAnswerError,
} from './api-error';
export {
  createApiClient,
  type ApiClient,
  type ApiClientOptions,
  type CallAnswer,
  type CallOptions,
  type PageOptions,
} from './client';
export { newIdempotencyKey } from './idempotency-key';
export type { ServerProfile } from './server-profile';
export { followStoreEvents, type StoreEventListener } from './store-events';
