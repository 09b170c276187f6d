import { EXPIRING_WITHIN_DAYS, LAPSED_AFTER_DAYS } from '@regulars/domain/members';
import {
  AUTOMATION_KINDS,
  birthdaysToGreet,
  EXPIRY_REMINDER_DAYS,
  MAX_TEXTS_PER_DAY,
  nextPermittedTime,
  type CampaignReceipt,
  type LeftOutReason,
  type Recipients,
} from '@regulars/domain/texts';
import { addDays, localDate, startOfDay } from '@regulars/domain/time';
import { sql, type RawBuilder } from 'kysely';
import { after, DAY } from '../../platform/clock';
import type { StoreTransaction } from '../../platform/database/transaction';
import { isOfferedAt } from '../offers';
import type { AutomaticText } from './tables';

const NAMES_SHOWN = 5;
/** A number can be moved from a landline to a mobile phone, so it gets another chance. */
const UNREACHABLE_FOR = 90 * DAY;

type Fragment = RawBuilder<unknown>;

/** A set of members, as conditions on `customers c`. */
export interface Selection {
  where: Fragment;
  /** Names what an automatic text is about. Whoever has had it is no longer selected. */
  occasion?: Fragment;
  textsPerDay?: number;
}

const LAST_SEEN = sql`coalesce(c.last_visit_at, c.created_at)`;

function expiryClock({ store }: StoreTransaction): Fragment {
  return sql`greatest(c.expiry_clock_started_at, ${store.expiryClockStartedAt})`;
}

function hasLapsed({ now, store: { timezone } }: StoreTransaction): Fragment {
  const firstRecentDay = addDays(localDate(now, timezone), -LAPSED_AFTER_DAYS);
  return sql`${LAST_SEEN} < ${startOfDay(firstRecentDay, timezone)}`;
}

function expiresWithin(tx: StoreTransaction, days: number): Fragment {
  const { pointsExpiryDays, programTimezone: timezone } = tx.store;
  if (pointsExpiryDays === 0) return sql`false`;
  const oldestLiveClock = addDays(localDate(tx.now, timezone), -pointsExpiryDays);
  return sql`c.balance > 0
    and ${expiryClock(tx)} >= ${startOfDay(oldestLiveClock, timezone)}
    and ${expiryClock(tx)} < ${startOfDay(addDays(oldestLiveClock, days + 1), timezone)}`;
}

export function selectRecipients(tx: StoreTransaction, recipients: Recipients): Selection {
  if (Array.isArray(recipients)) return { where: sql`c.id = any(${recipients})` };
  const month = localDate(tx.now, tx.store.timezone).slice(5, 7);
  const conditions = {
    all: sql`true`,
    lapsed: hasLapsed(tx),
    birthday_month: sql`to_char(c.birthday, 'MM') = ${month}`,
    expiring_soon: expiresWithin(tx, EXPIRING_WITHIN_DAYS),
  };
  return { where: conditions[recipients] };
}

export const AUTOMATIC_TEXTS = [...AUTOMATION_KINDS, 'reward_notice'] as const;

/** Those whom a recent sale here lifted to the cheapest reward that can be earned again, and who still have enough. */
function hasReachedReward({ store, now }: StoreTransaction): Selection {
  const price = sql`(select min(points_required) from rewards
    where is_active and is_repeatable and archived_at is null and ${isOfferedAt([store.id])})`;
  const crossings = sql`from ledger_entries where store_id = ${store.id} and kind = 'purchase'
    and created_at > ${after(now, -3 * DAY)} and balance_after >= ${price} and balance_after - points < ${price}`;
  return {
    where: sql`c.balance >= ${price} and c.id in (select customer_id ${crossings})`,
    occasion: sql`'reward ' || (select max(position) ${crossings} and customer_id = c.id)`,
    textsPerDay: 1,
  };
}

export function selectDue(tx: StoreTransaction, kind: AutomaticText): Selection {
  const today = localDate(tx.now, tx.store.timezone);
  const since = (moment: Fragment): Fragment =>
    sql`${`${kind} `}::text || extract(epoch from ${moment})::bigint`;
  // With a short expiry period, a week's notice would arrive right after each visit.
  const notice = Math.min(EXPIRY_REMINDER_DAYS, Math.floor(tx.store.pointsExpiryDays / 2));
  const selections: Record<AutomaticText, Selection> = {
    birthday: {
      where: sql`to_char(c.birthday, 'MM-DD') = any(${birthdaysToGreet(today)})`,
      // A birthday on 1 January may be greeted on the last day of the year before.
      occasion: sql`'birthday ' || case to_char(c.birthday, 'MM-DD')
        when '01-01' then ${addDays(today, 1).slice(0, 4)}::text else ${today.slice(0, 4)} end`,
    },
    expiry_reminder: {
      where: expiresWithin(tx, notice),
      occasion: since(expiryClock(tx)),
      textsPerDay: 1,
    },
    reward_notice: hasReachedReward(tx),
    win_back: { where: hasLapsed(tx), occasion: since(LAST_SEEN), textsPerDay: 1 },
  };
  return selections[kind];
}

/** Each selected member, with the reason why they would be left out, or null. */
function audience({ store, now }: StoreTransaction, selection: Selection): Fragment {
  const { where, occasion, textsPerDay = MAX_TEXTS_PER_DAY } = selection;
  const isNew = occasion
    ? sql`not exists (select from text_messages m
        where m.customer_id = c.id and m.occasion = ${occasion})`
    : sql`true`;
  return sql`(
    select c.id, c.name, c.balance, ${occasion ?? sql`null::text`} as occasion,
      case
        when p.consent_status = 'opted_out' then 'opted_out'
        when p.consent_status is null then 'no_consent'
        when c.phone in (select phone from text_messages
          where store_id = ${store.id} and is_unreachable
            and sent_at > ${after(now, -UNREACHABLE_FOR)}) then 'unreachable'
        when c.id in (select customer_id from text_messages
          where store_id = ${store.id} and campaign_id is not null
            and due_at > ${after(nextPermittedTime(now, store.timezone), -DAY)}
            and status not in ('cancelled', 'failed')
          group by customer_id having count(*) >= ${textsPerDay}) then 'daily_cap'
      end as reason
    from customers c
    left join phone_records p on p.store_id = ${store.id} and p.phone_hash = c.phone_hash
    where c.program_id = ${store.programId} and c.phone is not null and ${where} and ${isNew}
  )`;
}

export interface AudienceGroup {
  /** Null for those who would get the text. */
  reason: LeftOutReason | null;
  count: number;
  names: string[];
  firstBalance: number;
}

export async function groupAudience(
  tx: StoreTransaction,
  selection: Selection,
): Promise<AudienceGroup[]> {
  // Seeing through to the members, the planner expects a group for each, and sorts them all.
  const fenced = sql`(select * from ${audience(tx, selection)} as members offset 0)`;
  const { rows } = await sql<AudienceGroup>`
    select reason, count(*) as count,
      (array_agg(name))[1:${sql.lit(NAMES_SHOWN)}] as names, (array_agg(balance))[1] as first_balance
    from ${fenced} as members
    group by reason order by count desc, reason`.execute(tx.db);
  return rows;
}

/** Those who would get the text, and how many would not. Without names: the answer is kept for retries. */
export async function listRecipients(
  tx: StoreTransaction,
  selection: Selection,
): Promise<{ ids: string[]; leftOut: CampaignReceipt['leftOut'] }> {
  const { rows } = await sql<{ reason: LeftOutReason | null; count: number; ids: string[] | null }>`
    select reason, count(*) as count, json_agg(id) filter (where reason is null) as ids
    from (select * from ${audience(tx, selection)} as members offset 0) as members
    group by reason order by count desc, reason`.execute(tx.db);
  return {
    ids: rows.find(({ reason }) => reason === null)?.ids ?? [],
    leftOut: rows.flatMap(({ reason, count }) => (reason ? { reason, count } : [])),
  };
}

export function narrowedTo(selection: Selection, ids: string[]): Selection {
  return { ...selection, where: sql`c.id = any(${ids}) and ${selection.where}` };
}

export async function isSelected(
  tx: StoreTransaction,
  { where }: Selection,
  customerId: string,
): Promise<boolean> {
  const { rows } =
    await sql`select 1 from customers c where c.id = ${customerId} and ${where}`.execute(tx.db);
  return rows.length > 0;
}

/** Writes one text for each selected member who may get one, and returns how many. With a `failure`, none will go. */
export async function insertCampaignTexts(
  tx: StoreTransaction,
  selection: Selection,
  { campaignId, month, failure }: { campaignId: string; month: string | null; failure?: string },
): Promise<number> {
  const dueAt = nextPermittedTime(tx.now, tx.store.timezone);
  const { numAffectedRows } = await sql`
    insert into text_messages
      (store_id, campaign_id, customer_id, occasion, status, detail, usage_month, due_at, created_at)
    select ${tx.store.id}, ${campaignId}, id, occasion, ${failure ? 'failed' : 'waiting'}, ${failure},
      ${month}, ${dueAt}, ${tx.now}
    from ${audience(tx, selection)} as members where reason is null`.execute(tx.db);
  return Number(numAffectedRows);
}

/** The same members under an occasion of their own, so that being noted as missed keeps nobody from the text. */
export function asMissed({ occasion, ...selection }: Selection): Selection {
  return { ...selection, occasion: sql`'missed ' || ${occasion}` };
}
