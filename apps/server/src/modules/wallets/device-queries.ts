import type { Db } from '../../platform/database/tables';

interface Device {
  deviceId: string;
  customerId: string;
}

/** Says whether it is new. */
export async function saveDevice(db: Db, device: Device, pushToken: string): Promise<boolean> {
  const isKnown = await deleteDevice(db, device);
  await db
    .insertInto('walletDevices')
    .values({ ...device, pushToken })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return !isKnown;
}

export async function deleteDevice(db: Db, { deviceId, customerId }: Device): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('walletDevices')
    .where((eb) => eb.and({ deviceId, customerId }))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

export function listDevices(
  db: Db,
  customerId: string,
): Promise<(Device & { pushToken: string })[]> {
  return db.selectFrom('walletDevices').selectAll().where('customerId', '=', customerId).execute();
}

/** Latest first. */
export function listChangedOnDevice(
  db: Db,
  deviceId: string,
  since: Date,
): Promise<{ customerId: string; changedAt: Date }[]> {
  return db
    .selectFrom('walletDevices as device')
    .innerJoin('walletPasses as pass', 'pass.customerId', 'device.customerId')
    .select(['pass.customerId', 'changedAt'])
    .where((eb) => eb.and({ deviceId, wallet: 'apple' }))
    .where('changedAt', '>', since)
    .orderBy('changedAt', 'desc')
    .execute();
}
