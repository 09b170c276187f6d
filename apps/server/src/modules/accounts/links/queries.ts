import type { Db } from '../../../platform/database/tables';
import { isAmong } from '../../../platform/database/values';
import type { Account } from '../queries';
import type { PasswordLinksTable } from './tables';

export type LinkRow = PasswordLinksTable;

export async function insertLink(db: Db, link: LinkRow): Promise<void> {
  await db.insertInto('passwordLinks').values(link).execute();
}

/** A link that still works, with whose it is. */
export function selectLiveLink(
  db: Db,
  key: { id: string } | { tokenHash: string },
  now: Date,
): Promise<(LinkRow & Pick<Account, 'name' | 'email'>) | undefined> {
  return db
    .selectFrom('passwordLinks as link')
    .innerJoin('accounts', 'accounts.id', 'link.accountId')
    .selectAll('link')
    .select(['name', 'email'])
    .where((eb) => ('id' in key ? eb('link.id', '=', key.id) : eb('tokenHash', '=', key.tokenHash)))
    .where('expiresAt', '>', now)
    .executeTakeFirst();
}

export function selectInvitations(db: Db, accountIds: string[], now: Date): Promise<LinkRow[]> {
  return db
    .selectFrom('passwordLinks')
    .selectAll()
    .where(isAmong('accountId', accountIds))
    .where('purpose', '=', 'invitation')
    .where('expiresAt', '>', now)
    .execute();
}

export async function setMailState(db: Db, id: string, mail: LinkRow['mail']): Promise<void> {
  await db.updateTable('passwordLinks').set({ mail }).where('id', '=', id).execute();
}

export async function deleteLinksOf(db: Db, accountId: string): Promise<void> {
  await db.deleteFrom('passwordLinks').where('accountId', '=', accountId).execute();
}
