import type { OwnerStats } from '@regulars/domain/accounts';
import {
  growthPercent,
  growthRanges,
  monthRange,
  periodRange,
  periodSteps,
  pointsIssued,
  pointsSpent,
  redemptionRate,
  type DayRange,
  type ReportPeriod,
  type Trends,
} from '@regulars/domain/reports';
import { endOfDay, localDate, startOfDay } from '@regulars/domain/time';
import { listRecentActivity } from './activity-service';
import type { Report } from './scope';
import { countActiveRewards, countJoins, countMembers } from './store-queries';
import { findTopRewards, sumByStep, sumLedger, toKindTotals } from './totals-queries';

export { readSetupProgress } from './store-queries';

function countNewMembers(tx: Report, { from, to }: DayRange): Promise<number> {
  const { timezone } = tx.store;
  return countJoins(tx, startOfDay(from, timezone), endOfDay(to, timezone));
}

async function readMonth(tx: Report): Promise<OwnerStats['monthlyMetrics']> {
  const { current, previous } = growthRanges(localDate(tx.now, tx.store.timezone));
  const [joined, joinedBefore, posted, postedBefore] = await Promise.all([
    countNewMembers(tx, current),
    countNewMembers(tx, previous),
    sumLedger(tx, current),
    sumLedger(tx, previous),
  ]);
  return {
    growth: {
      customers: growthPercent(joined, joinedBefore),
      points: growthPercent(pointsIssued(posted), pointsIssued(postedBefore)),
    },
    toDate: { customers: joined, points: pointsIssued(posted) },
  };
}

export async function readOwnerStats(tx: Report): Promise<OwnerStats> {
  const [totalCustomers, activeRewards, totals, monthlyMetrics, recentActivity] = await Promise.all(
    [
      countMembers(tx),
      countActiveRewards(tx),
      sumLedger(tx),
      readMonth(tx),
      listRecentActivity(tx),
    ],
  );
  return {
    overview: {
      totalCustomers,
      activeRewards,
      totalPointsIssued: pointsIssued(totals),
      redemptionRate: redemptionRate(totals),
    },
    monthlyMetrics,
    storeOwner: { name: tx.actor.name },
    store: { name: tx.store.name },
    recentActivity,
  };
}

export async function readTrends(tx: Report, period: ReportPeriod): Promise<Trends> {
  const today = localDate(tx.now, tx.store.timezone);
  const range = periodRange(period, today);
  const dates = periodSteps(period, today);
  const isMonthly = period === '12m';
  const [rows, topRewards, joins] = await Promise.all([
    sumByStep(tx, isMonthly ? 'month' : 'day', range),
    findTopRewards(tx, range),
    Promise.all(
      dates.map((date) =>
        countNewMembers(tx, isMonthly ? monthRange(date) : { from: date, to: date }),
      ),
    ),
  ]);

  const steps = dates.map((date, index) => {
    const ofStep = rows.filter((row) => row.step === date);
    const totals = toKindTotals(ofStep);
    return {
      date,
      visits: ofStep.find((row) => row.measure === 'visit')?.count ?? 0,
      newMembers: joins[index] ?? 0,
      pointsIssued: pointsIssued(totals),
      pointsSpent: pointsSpent(totals),
    };
  });
  return { period, steps, topRewards };
}
