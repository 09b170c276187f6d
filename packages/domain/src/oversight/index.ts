export {
  AUDIT_TOPICS,
  auditEntrySchema,
  describeAuditAction,
  describeAuditDetails,
  type AuditEntry,
  type AuditTopic,
} from './audit-entry';
export type { DeletionImpact } from './deletion-impact';
export { LATEST_COUNT, summarizePlatform, type PlatformOverview } from './overview';
export type { StoreHealth, StoreHealthSort } from './store-health';
