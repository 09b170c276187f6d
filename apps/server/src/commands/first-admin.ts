import { sql } from 'kysely';
import { createAccount, hasAdmin } from '../modules/accounts';
import { SYSTEM } from '../platform/actor';
import { hashPassword } from '../platform/passwords';
import type { Services } from '../platform/services';

export const DEFAULT_ADMIN_NAME = 'Administrator';

export async function ensureFirstAdmin({ config, database, log }: Services): Promise<void> {
  if (await hasAdmin(database.unscoped)) return;
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = config;
  if (!email || !password) {
    log.warn('Nobody can sign in yet. Run "regulars admin EMAIL" to create the first admin');
    return;
  }
  const passwordHash = await hashPassword(password);
  await database.inPlatform(SYSTEM, async (tx) => {
    // Servers that start together would each create one.
    await sql`lock table accounts in exclusive mode`.execute(tx.db);
    if (await hasAdmin(tx.db)) return;
    const name = DEFAULT_ADMIN_NAME;
    await createAccount(tx, { role: 'platform_admin', storeId: null, name, email, passwordHash });
  });
}
