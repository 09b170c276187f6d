import type { HighLevelClient } from '../../../integrations/highlevel/client';
import type { Contact } from '../../../integrations/highlevel/replies';
import { recordProblem, type Link } from '../../connections';
import { optOut } from '../../customers';
import { saveContact, type StoreMember } from './queries';

/** Tells HighLevel of a member, and learns of an opt-out from its answer. Null if it refuses them. */
export async function syncMember(
  link: Link,
  client: HighLevelClient,
  { id: customerId, ...member }: StoreMember,
): Promise<Contact | null> {
  const contact = await client.upsertContact(member);
  await link.inStore(async (tx) => {
    const place = {
      storeId: tx.store.id,
      locationId: link.account.id,
      contactId: contact?.id ?? null,
    };
    await saveContact(tx, { customerId, ...place, ...member });
    if (!contact) await recordProblem(tx, link, 'HighLevel refused the details of one member.');
    if (contact?.isBlocked) await optOut(tx, member.phone, { source: 'provider', wording: null });
  });
  return contact;
}
