import type { StoreTransaction, Transaction } from './database/transaction';

export interface AuditEvent {
  /** `subject.verb`, such as `store.deleted`. */
  action: string;
  /** Kept by value, so that the entry outlives its target. */
  target?: { type: string; id: string; label?: string };
  /** Never keys, passwords or a customer's details. */
  details?: Record<string, unknown>;
}

/** An entry made in a store's transaction is that store's data, and is deleted with it. */
export async function recordAudit(
  tx: Transaction | StoreTransaction,
  event: AuditEvent,
): Promise<void> {
  await tx.db
    .insertInto('auditLog')
    .values({
      storeId: 'store' in tx ? tx.store.id : null,
      actorId: tx.actor.id,
      actorRole: tx.actor.role,
      actorName: tx.actor.name,
      action: event.action,
      targetType: event.target?.type,
      targetId: event.target?.id,
      targetLabel: event.target?.label,
      details: JSON.stringify(event.details ?? {}),
      createdAt: tx.now,
    })
    .execute();
}
