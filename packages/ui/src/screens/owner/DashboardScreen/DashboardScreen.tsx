import type { OwnerStats } from '@regulars/domain/accounts';
import { formatNumber } from '@regulars/domain/points';
import type { Trends } from '@regulars/domain/reports';
import { Coins, Gift, Percent, RefreshCw, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Page } from '../../../patterns/Page/Page';
import { StatCard, StatGroup, type StatTrend } from '../../../patterns/StatCard/StatCard';
import { Button } from '../../../primitives/Button/Button';
import { LocationChips, type LocationChoice } from '../LocationChips/LocationChips';
import type { PeriodChoice } from '../PeriodChips/PeriodChips';
import * as styles from './DashboardScreen.css';
import { QuickLinks } from './QuickLinks';
import { RecentActivityCard } from './RecentActivityCard';
import { SetupChecklist, type SetupChecklistProps } from './SetupChecklist';
import { TopRewards } from './TopRewards';
import { TrendCharts } from './TrendCharts';

export interface DashboardScreenProps {
  stats: Loadable<OwnerStats>;
  /** Adds the charts and the top rewards. */
  trends?: PeriodChoice & { value: Loadable<Trends> };
  /** Adds a checklist until every step is done. */
  setup?: SetupChecklistProps;
  /** Adds the choice between this location and all of them. */
  locations?: LocationChoice;
  now: Date;
  isRefreshing: boolean;
  /** Also tries again after a failure. */
  onRefresh: () => void;
}

/** How the program is doing: the headline figures first, then their history, then today. */
export function DashboardScreen({
  stats,
  trends,
  setup,
  locations,
  now,
  isRefreshing,
  onRefresh,
}: DashboardScreenProps): ReactNode {
  const loaded = stats.status === 'ready' ? stats.data : undefined;
  // Until somebody joins, every chart would be a flat line.
  const shownTrends = loaded?.overview.totalCustomers === 0 ? undefined : trends;

  const content = (data?: OwnerStats): ReactNode => (
    <>
      {data && setup && <SetupChecklist {...setup} />}
      <Figures stats={data} />
      {shownTrends && <TrendCharts {...shownTrends} onRetry={onRefresh} />}
      <div className={styles.columns}>
        <RecentActivityCard activity={data?.recentActivity} now={now} />
        <div className={styles.side}>
          {shownTrends && <TopRewards trends={shownTrends.value} />}
          <QuickLinks />
        </div>
      </div>
    </>
  );

  return (
    <Page
      title={loaded ? `Welcome back, ${loaded.storeOwner.name}!` : 'Welcome back!'}
      description={`Here's what's happening with ${locations?.value === 'all' ? 'all your locations' : (loaded?.store.name ?? 'your store')} today.`}
      actions={
        <Button variant="outline" icon={RefreshCw} isPending={isRefreshing} onPress={onRefresh}>
          Refresh
        </Button>
      }
    >
      {locations && <LocationChips {...locations} />}
      <Loaded value={stats} skeleton={content()} onRetry={onRefresh}>
        {content}
      </Loaded>
    </Page>
  );
}

/** Growth is that of the month's own figure, so it is never shown bare under an all-time total. */
function thisMonth(
  stats: OwnerStats | undefined,
  measure: 'customers' | 'points',
): StatTrend | undefined {
  if (!stats) return undefined;
  const { growth, toDate } = stats.monthlyMetrics;
  const verb = measure === 'customers' ? 'joined' : 'issued';
  const figure = toDate && `${formatNumber(toDate[measure])} ${verb} this month`;
  return { percent: growth[measure], label: 'vs last month', figure };
}

function Figures({ stats }: { stats: OwnerStats | undefined }): ReactNode {
  const overview = stats?.overview;
  return (
    <StatGroup>
      <StatCard
        label="Total Customers"
        footerLines={2}
        icon={Users}
        value={overview?.totalCustomers}
        trend={thisMonth(stats, 'customers')}
      />
      <StatCard
        label="Active Rewards"
        icon={Gift}
        value={overview?.activeRewards}
        description="On the kiosk now"
      />
      <StatCard
        label="Points Issued"
        icon={Coins}
        value={overview?.totalPointsIssued}
        trend={thisMonth(stats, 'points')}
      />
      <StatCard
        label="Redemption Rate"
        icon={Percent}
        value={
          overview &&
          `${overview.redemptionRate.toLocaleString('en-US', { maximumFractionDigits: 2 })}%`
        }
        description="Of points issued"
      />
    </StatGroup>
  );
}
