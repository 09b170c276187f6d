// A program of 50 locations beside a program of one, each with 100,000 members, on PostgreSQL.
import * as calls from '@regulars/domain/contract';
import { REPORT_PERIODS } from '@regulars/domain/reports';
import { percentile, type Figure } from '../figure';
import { compareAwardRates } from './counter';
import { send, timed, type Target } from './requests';
import { withServers } from './side-by-side';

const LOCATIONS = 50;
const RUNS = 8;

async function* measureReports({ server, shop }: Target): AsyncGenerator<Figure> {
  const requests: [calls.Call, string?][] = [
    [calls.getOwnerStats],
    [calls.listStatements],
    ...[calls.getTrends, calls.getCashierReport, calls.getResults].flatMap((call) =>
      REPORT_PERIODS.map((period): [calls.Call, string] => [call, period]),
    ),
  ];
  for (const [call, period] of requests) {
    const durations: number[] = [];
    while (durations.length < RUNS)
      durations.push(
        await timed(() =>
          send(server, shop.tokens.owner, call, { query: { period, locations: 'all' } }),
        ),
      );
    yield {
      name: `All locations: ${call.path} ${period ?? ''}`,
      value: percentile(durations, 0.75),
      unit: 'ms',
      atMost: 200,
    };
  }
}

export function run(): AsyncGenerator<Figure> {
  return withServers(
    [{ members: 100_000 }, { members: 100_000, locations: LOCATIONS }],
    async function* ([single, chain]) {
      if (!single || !chain) return;
      const [ofOne = NaN, ofMany = NaN] = await compareAwardRates([single, chain]);
      yield {
        name: `An award's cost at ${LOCATIONS} locations, against one`,
        value: ofOne / ofMany,
        unit: '×',
        atMost: 1.2,
      };
      yield* measureReports(chain);
    },
  );
}
