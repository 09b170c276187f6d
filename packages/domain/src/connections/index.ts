export {
  connectionSchema,
  SERVICE_NAMES,
  SERVICES,
  unlinkedSaleSchema,
  type Connection,
  type Service,
  type UnlinkedSale,
} from './connection';
export { SCOPES, type ApiKey, type NewApiKey, type Scope } from './api-key';
export type { OpenOrder, Register, RegisterName } from './register';
export {
  WEBHOOK_EVENTS,
  type Delivery,
  type NewWebhook,
  type Webhook,
  type WebhookEvent,
} from './webhook';
