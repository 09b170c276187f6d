import type { DeliveryReport } from '../../integrations/text-delivery';
import { after, DAY } from '../../platform/clock';
import type { StoreTransaction } from '../../platform/database/transaction';
import { advanceMessages, selectDueChecks } from './outbox-queries';
import { applyDeliveryReport } from './outbox-service';

export interface DeliveryCheck {
  id: string;
  providerId: string;
  sentAt: Date;
}

/** Texts whose provider does not call back, and is now due to be asked. */
export function dueDeliveryChecks(tx: StoreTransaction, limit: number): Promise<DeliveryCheck[]> {
  return selectDueChecks(tx, limit);
}

/** Without a report, asks again ever more rarely, and stops after a day. */
export async function recordDeliveryCheck(
  tx: StoreTransaction,
  { id, sentAt }: DeliveryCheck,
  report: DeliveryReport | null,
): Promise<void> {
  if (report) return applyDeliveryReport(tx, id, report);
  const age = tx.now.getTime() - sentAt.getTime();
  await advanceMessages(tx, { id }, ['sent'], {
    checkAt: age < DAY ? after(tx.now, 4 * age) : null,
  });
}
