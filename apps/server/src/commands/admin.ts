import { randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { newAccountSchema } from '@regulars/domain/accounts';
import { Command } from 'commander';
import { createAccount, findAccountByEmail, setPassword } from '../modules/accounts';
import { SYSTEM } from '../platform/actor';
import { OperatorError } from '../platform/errors';
import { hashPassword } from '../platform/passwords';
import type { Services } from '../platform/services';
import { DEFAULT_ADMIN_NAME } from './first-admin';
import { withServices } from './run-command';

export const adminCommand = new Command('admin')
  .description('Create a platform admin, or give an existing one a new password')
  .argument('<email>')
  .option('--name <name>', "a new admin's name", DEFAULT_ADMIN_NAME)
  .option('--password-stdin', 'read the password from standard input instead of making one up')
  .action(async (email: string, options: { name: string; passwordStdin?: boolean }) => {
    const password = options.passwordStdin
      ? (await text(process.stdin)).replace(/\r?\n$/, '')
      : randomBytes(15).toString('base64url');
    const { data: admin, error } = newAccountSchema.safeParse({
      email,
      name: options.name,
      password,
    });
    if (error) throw new OperatorError(error.issues[0]?.message);

    const passwordHash = await hashPassword(password);
    const save = (services: Services): Promise<string> =>
      saveAdmin(services, { ...admin, passwordHash });
    console.log(await withServices(save, { mayCreateDatabase: true }));
    if (!options.passwordStdin) console.log(`Password: ${password}`);
  });

/** Returns what it did. */
function saveAdmin(
  { database }: Services,
  admin: { name: string; email: string; passwordHash: string },
): Promise<string> {
  return database.inPlatform(SYSTEM, async (tx) => {
    const existing = await findAccountByEmail(tx.db, admin.email);
    if (!existing) {
      await createAccount(tx, { ...admin, role: 'platform_admin', storeId: null });
      return `Created the admin ${admin.email}.`;
    }
    if (existing.role !== 'platform_admin') {
      throw new OperatorError(
        `${admin.email} belongs to a store's owner or cashier, not an admin.`,
      );
    }
    await setPassword(tx, existing.id, admin.passwordHash);
    return `Reset the password of ${admin.email} and signed them out everywhere.`;
  });
}
