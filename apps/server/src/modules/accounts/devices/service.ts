import { describeUserAgent, type Device } from '@regulars/domain/devices';
import type { Page, PageRange } from '@regulars/domain/pagination';
import { recordAudit } from '../../../platform/audit';
import type { StoreTransaction } from '../../../platform/database/transaction';
import { notFound } from '../../../platform/errors';
import { deleteDevice, selectDevices, type DeviceRow } from './queries';

function kindOf({ kind, role }: DeviceRow): Device['kind'] {
  return role === 'cashier' ? 'till' : kind;
}

export async function readDevices(
  tx: StoreTransaction,
  currentSessionId: string,
  page: PageRange,
): Promise<Page<Device>> {
  const { items, total } = await selectDevices(tx, page);
  return {
    total,
    items: items.map((row) => ({
      id: row.id,
      kind: kindOf(row),
      accountName: row.name,
      description: describeUserAgent(row.userAgent),
      signedInAt: row.createdAt.toISOString(),
      lastSeenAt: row.lastSeenAt.toISOString(),
      isCurrent: row.id === currentSessionId,
    })),
  };
}

export async function signDeviceOut(tx: StoreTransaction, id: string): Promise<void> {
  const device = await deleteDevice(tx, id);
  if (!device) throw notFound('This device is no longer signed in');
  await recordAudit(tx, {
    action: 'device.revoked',
    target: { type: 'device', id, label: device.name },
  });
}
