import type { Page, PageRange } from '@regulars/domain/pagination';
import { formatCount } from '@regulars/domain/points';
import {
  heldUntil,
  limitProblem,
  RESULT_WINDOW_DAYS,
  type AudiencePreview,
  type Campaign,
  type CampaignReceipt,
  type Recipients,
} from '@regulars/domain/texts';
import { formatDateTime, localMonth } from '@regulars/domain/time';
import { recordAudit } from '../../platform/audit';
import { after, DAY } from '../../platform/clock';
import type { StoreTransaction } from '../../platform/database/transaction';
import { conflict, forbidden, notFound, unprocessable } from '../../platform/errors';
import type { Environment } from '../connections';
import {
  groupAudience,
  insertCampaignTexts,
  selectRecipients,
  type AudienceGroup,
  type Selection,
} from './audience-queries';
import * as queries from './campaign-queries';
import { startSending, withdrawWaiting } from './outbox-service';
import { NO_PROVIDER, providerOf } from './provider';
import { addUsage, lockUsage } from './usage-queries';

/** Refuses a picked customer who is not a member of this store. */
async function findAudience(
  tx: StoreTransaction,
  recipients: Recipients,
): Promise<AudienceGroup[]> {
  const groups = await groupAudience(tx, selectRecipients(tx, recipients));
  const found = groups.reduce((sum, { count }) => sum + count, 0);
  if (Array.isArray(recipients) && found < new Set(recipients).size) {
    throw notFound('Customer not found', { code: 'customer_not_found' });
  }
  return groups;
}

export async function describeAudience(
  tx: StoreTransaction,
  recipients: Recipients,
): Promise<AudiencePreview> {
  const groups = await findAudience(tx, recipients);
  const included = groups.find(({ reason }) => reason === null);
  return {
    recipientCount: included?.count ?? 0,
    sample: included ? { name: included.names[0] ?? '', points: included.firstBalance } : null,
    leftOut: groups.flatMap(({ reason, count, names }) => (reason ? { reason, count, names } : [])),
  };
}

export async function createCampaign(
  environment: Environment,
  tx: StoreTransaction,
  { recipients, message }: { recipients: Recipients; message: string },
): Promise<CampaignReceipt> {
  if (Array.isArray(recipients)) await findAudience(tx, recipients);
  const audience = Array.isArray(recipients) ? 'picked' : recipients;
  const selection = selectRecipients(tx, recipients);
  const { id, queued, leftOut } = await queueCampaign(environment, tx, {
    audience,
    template: message,
    selection,
  });
  if (!id) {
    throw unprocessable(
      'None of these customers can be texted now. Only members who gave consent get texts, at most three a day.',
      { code: 'no_recipients', extra: { leftOut } },
    );
  }
  await recordAudit(tx, {
    action: 'campaign.created',
    target: { type: 'campaign', id },
    details: { queued },
  });

  const until = heldUntil(tx.now, tx.store.timezone);
  const isDemo = providerOf(environment, tx.store) === 'demo';
  const where = isDemo ? ' for the demo outbox' : '';
  const when = until ? ` until ${formatDateTime(until, tx.store.timezone)}` : '';
  return {
    campaignId: id,
    queued,
    leftOut,
    heldUntil: until?.toISOString() ?? null,
    message: `${formatCount(queued, 'text')} queued${where}${when}.`,
  };
}

interface NewCampaign {
  audience: Campaign['audience'];
  template: string;
  selection: Selection;
}

/** All of a campaign's texts or, by throwing, none. There is no `id` when nobody would get one. */
export async function queueCampaign(
  environment: Environment,
  tx: StoreTransaction,
  { selection, ...campaign }: NewCampaign,
): Promise<{ id?: string } & Pick<CampaignReceipt, 'queued' | 'leftOut'>> {
  const { db, store, now } = tx;
  if (!providerOf(environment, store)) throw conflict(NO_PROVIDER, { code: 'no_text_provider' });
  const month = localMonth(now, store.timezone);
  const usage = { used: await lockUsage(db, store.id, month), limit: store.smsLimit };
  const refuseOverLimit = (needed: number): void => {
    const problem = limitProblem(needed, usage);
    if (problem) throw forbidden(problem, { code: 'sms_limit', extra: { needed, ...usage } });
  };

  const groups = await groupAudience(tx, selection);
  const included = groups.find(({ reason }) => reason === null);
  // Without names: the answer is kept for retries, and would outlive a customer's erasure.
  const leftOut = groups.flatMap(({ reason, count }) => (reason ? { reason, count } : []));
  if (!included) return { queued: 0, leftOut };
  refuseOverLimit(included.count);
  const id = await queries.insertCampaign(tx, campaign);
  const queued = await insertCampaignTexts(tx, selection, { campaignId: id, month });
  // Someone may have joined since the count.
  refuseOverLimit(queued);
  await addUsage(db, store.id, month, queued);
  await startSending(tx);
  return { id, queued, leftOut };
}

export async function cancelWaitingTexts(tx: StoreTransaction, id: string): Promise<number> {
  if (!(await queries.campaignExists(tx, id))) throw notFound('Campaign not found');
  return withdrawWaiting(tx, { campaignId: id }, 'The campaign was cancelled.');
}

export async function pageOfCampaigns(
  tx: StoreTransaction,
  page: PageRange,
): Promise<Page<Campaign>> {
  const { items, total } = await queries.selectCampaigns(tx, page);
  return { items: await Promise.all(items.map((row) => describeCampaign(tx, row))), total };
}

async function describeCampaign(tx: StoreTransaction, row: queries.CampaignRow): Promise<Campaign> {
  const { lastSentAt, visitors, visits, spendCents, ...counts } = await queries.selectFigures(
    tx,
    row.id,
  );
  const isWaiting = counts.waiting > 0;
  const isFinal =
    !isWaiting && (!lastSentAt || after(lastSentAt, RESULT_WINDOW_DAYS * DAY) <= tx.now);
  return {
    id: row.id,
    audience: row.audience,
    message: row.template,
    createdAt: row.createdAt.toISOString(),
    waitingUntil: (isWaiting ? heldUntil(tx.now, tx.store.timezone)?.toISOString() : null) ?? null,
    counts,
    results: { visitors, visits, spend: spendCents / 100, isFinal },
  };
}
