import type { Insertable, Selectable, Updateable } from 'kysely';
import type { AccountsTable, Db } from '../../platform/database/tables';

export type Account = Selectable<AccountsTable>;

export function insertAccount(db: Db, account: Insertable<AccountsTable>): Promise<Account> {
  return db.insertInto('accounts').values(account).returningAll().executeTakeFirstOrThrow();
}

export function updateAccount(
  db: Db,
  id: string,
  change: Updateable<AccountsTable>,
): Promise<Account | undefined> {
  return db
    .updateTable('accounts')
    .set(change)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
}

export async function deleteAccount(db: Db, id: string): Promise<void> {
  await db.deleteFrom('accounts').where('id', '=', id).execute();
}

export function selectAccountByEmail(db: Db, email: string): Promise<Account | undefined> {
  return db.selectFrom('accounts').selectAll().where('email', '=', email).executeTakeFirst();
}

export function selectAccountForUpdate(db: Db, id: string): Promise<Account | undefined> {
  return db
    .selectFrom('accounts')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
}

export function selectAnyAdmin(db: Db): Promise<{ id: string } | undefined> {
  return db
    .selectFrom('accounts')
    .select('id')
    .where('role', '=', 'platform_admin')
    .limit(1)
    .executeTakeFirst();
}
