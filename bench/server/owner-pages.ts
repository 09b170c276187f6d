import * as calls from '@regulars/domain/contract';
import { MEMBER_FILTERS, MEMBER_SORTS } from '@regulars/domain/members';
import { REDEMPTION_STATUSES } from '@regulars/domain/redemptions';
import { REPORT_PERIODS } from '@regulars/domain/reports';
import { AUDIENCES } from '@regulars/domain/texts';
import { addDays, localDate } from '@regulars/domain/time';
import { type LooseInput, urlOf } from '../../apps/server/src/testing/client';
import { type Figure, percentile } from '../figure';
import { open, send, type Target, timed } from './requests';

const BUDGET_MS = 200;
// PostgreSQL may change a prepared statement's plan on its sixth run.
const RUNS = 8;
const SHOWN = 5;
const PAGE_SIZE = 25;

type Request = [calls.Call, LooseInput];

const isCall = (value: unknown): value is calls.Call =>
  typeof value === 'object' && value !== null && 'callers' in value;

/** These need a webhook or a register, which the seeded store does not have. */
const CONNECTED: calls.Call[] = [
  calls.listDeliveries,
  calls.listOpenOrders,
  calls.exportSquareMembers,
];

/** Every other read that only staff may make enrolls itself, so that a new page cannot be left out. */
function plainReads({ shop, nextMember }: Target): Request[] {
  const params = { storeId: shop.id, id: nextMember().id };
  return Object.values<unknown>(calls)
    .filter(isCall)
    .filter(({ method, produces }) => method === 'GET' && !produces)
    .filter(({ callers }) => callers.includes('owner') && !callers.includes('kiosk'))
    .filter((call) => !CONNECTED.includes(call))
    .map((call) => [call, { params }]);
}

/** The filters, sorts and ranges that the pages offer, with broad searches and a far page. */
function variations({ shop }: Target): Request[] {
  const params = { storeId: shop.id };
  const today = localDate(new Date());
  const each = (call: calls.Call, queries: LooseInput['query'][]): Request[] =>
    queries.map((query) => [call, { params, query }]);
  const searches = ['a', 'nina', 'no such name', '200'].map((search) => ({ search }));
  const periods = REPORT_PERIODS.map((period) => ({ period }));
  return [
    ...each(calls.listMembers, [
      ...MEMBER_SORTS.map((sort) => ({ sort })),
      ...MEMBER_FILTERS.map((filter) => ({ filter })),
      ...searches,
      { sort: 'points', offset: 50_000 },
    ]),
    ...each(calls.listRedemptions, [
      ...REDEMPTION_STATUSES.map((status) => ({ status })),
      ...searches,
      { from: addDays(today, -365), to: today },
      { offset: 50_000 },
    ]),
    ...each(calls.getTrends, periods),
    ...each(calls.getCashierReport, periods),
    ...each(calls.listTextContacts, searches),
    ...AUDIENCES.map((recipients): Request => [calls.previewAudience, { body: { recipients } }]),
  ];
}

/** A list's last page is one click from its first. */
async function lastPages({ server, shop }: Target, requests: Request[]): Promise<Request[]> {
  const pages: Request[] = [];
  for (const [call, input] of requests) {
    if (!call.isPaged || input.query?.offset) continue;
    const { headers } = (await open(server, shop.tokens.owner, call, input)).resume();
    const offset = (Math.ceil(Number(headers['x-total-count']) / PAGE_SIZE) - 1) * PAGE_SIZE;
    if (offset > 0) pages.push([call, { ...input, query: { ...input.query, offset } }]);
  }
  return pages;
}

/** Yields the slowest few calls, and every other that is over the budget. */
export async function* measureOwnerPages(target: Target): AsyncGenerator<Figure> {
  const { server, shop } = target;
  const figures: Figure[] = [];
  const requests = [...plainReads(target), ...variations(target)];
  for (const [call, input] of [...requests, ...(await lastPages(target, requests))]) {
    const paged = { ...input, query: { ...input.query, limit: call.isPaged && PAGE_SIZE } };
    const durations: number[] = [];
    while (durations.length < RUNS) {
      durations.push(await timed(() => send(server, shop.tokens.owner, call, paged)));
    }
    const [path, query = ''] = [call.path, urlOf(call, input).split('?')[1]];
    const name = `${path.replace('/stores/{storeId}', '')} ${query}${input.body ? JSON.stringify(input.body) : ''}`;
    figures.push({ name, value: percentile(durations, 0.75), unit: 'ms', atMost: BUDGET_MS });
  }
  figures.sort((a, b) => b.value - a.value);
  const median = percentile(
    figures.map(({ value }) => value),
    0.5,
  );
  yield {
    name: `Owner pages: median of ${figures.length} calls; the slowest follow`,
    value: median,
    unit: 'ms',
  };
  yield* figures.filter(({ value }, rank) => rank < SHOWN || value > BUDGET_MS);
}
