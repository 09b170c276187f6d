import { formatCount, formatMoney, formatNumber } from '@regulars/domain/points';
import { formatPeriodStep, REPORT_PERIOD_LABELS, type Results } from '@regulars/domain/reports';
import { Coins, Receipt, Repeat, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { BarChart } from '../../../patterns/BarChart/BarChart';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Page } from '../../../patterns/Page/Page';
import { Section } from '../../../patterns/Section/Section';
import { StatCard, StatGroup } from '../../../patterns/StatCard/StatCard';
import { Card } from '../../../primitives/Card/Card';
import { Grid } from '../../../primitives/Grid/Grid';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Table } from '../../../primitives/Table/Table';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { Text } from '../../../primitives/Text/Text';
import { LocationChips, type LocationChoice } from '../LocationChips/LocationChips';
import { OWNER_PATHS } from '../owner-paths';
import { PeriodChips, type PeriodChoice } from '../PeriodChips/PeriodChips';

export interface ResultsScreenProps extends PeriodChoice {
  results: Loadable<Results>;
  /** Adds the choice between this location and all of them. */
  locations?: LocationChoice;
  onRetry: () => void;
}

function Answer({ sales, rewards, rewardCost, period }: Results): ReactNode {
  const uncosted = rewards.filter(({ cost }) => cost === null);
  const isCostKnown = rewards.length === 0 || uncosted.length < rewards.length;
  const perDollar =
    sales > 0 && rewardCost > 0
      ? `, or ${((rewardCost / sales) * 100).toFixed(1)}¢ for each dollar`
      : '';
  return (
    <Card>
      <Stack gap={2}>
        <Heading size="2xl">
          Members spent {formatMoney(sales)} in {REPORT_PERIOD_LABELS[period]}.{' '}
          {isCostKnown &&
            `Their rewards cost you ${uncosted.length > 0 ? 'at least ' : ''}${formatMoney(rewardCost)}${perDollar}.`}
        </Heading>
        <Text as="p" tone="secondary">
          They might have spent some of that without the program. To measure what a message adds,
          send a campaign with a hold-out.{' '}
          {uncosted.length > 0 && (
            <>
              <Link href={OWNER_PATHS.rewards}>Set a cost</Link> for{' '}
              {uncosted.map(({ name }) => name).join(', ')} to complete the picture.
            </>
          )}
        </Text>
      </Stack>
    </Card>
  );
}

function Figures({
  saleCount,
  averageTicket,
  activeMembers,
  visitsPerMember,
  outstanding,
}: Results): ReactNode {
  return (
    <StatGroup>
      <StatCard
        label="Average Ticket"
        icon={Receipt}
        value={formatMoney(averageTicket)}
        description={`Over ${formatCount(saleCount, 'sale')}`}
      />
      <StatCard
        label="Active Members"
        icon={Users}
        value={activeMembers}
        description="With a visit"
      />
      <StatCard
        label="Visits per Member"
        icon={Repeat}
        value={visitsPerMember.toFixed(1)}
        description="Of those who came"
      />
      <StatCard
        label="Points Outstanding"
        icon={Coins}
        value={outstanding.points}
        description={
          outstanding.cost === null
            ? 'Held by all members'
            : `${formatMoney(outstanding.cost)} if all are spent`
        }
      />
    </StatGroup>
  );
}

const REWARD_COLUMNS: TableColumn<Results['rewards'][number]>[] = [
  { key: 'name', header: 'Reward', isRowHeader: true, cell: ({ name }) => name },
  { key: 'count', header: 'Given', align: 'end', cell: ({ count }) => formatNumber(count) },
  {
    key: 'cost',
    header: 'Cost',
    align: 'end',
    cell: ({ cost }) => (cost === null ? <Text tone="muted">Not set</Text> : formatMoney(cost)),
  },
];

function Charts({ steps, cohorts, rewards, period }: Results): ReactNode {
  const categories = steps.map(({ date }) => formatPeriodStep(date, period));
  return (
    <Grid columns={2} minColumnWidth={380}>
      <Card>
        <Section title="Member sales" description="After refunds">
          <BarChart
            label="Member sales"
            categories={categories}
            formatValue={formatMoney}
            series={[{ name: 'Sales', values: steps.map(({ sales }) => sales) }]}
          />
        </Section>
      </Card>
      <Card>
        <Section title="Cost of rewards" description="At the cost that each has now">
          <BarChart
            label="Cost of rewards"
            categories={categories}
            formatValue={formatMoney}
            series={[{ name: 'Cost', values: steps.map(({ rewardCost }) => rewardCost) }]}
          />
        </Section>
      </Card>
      <Card>
        <Section
          title="Who came back"
          description="By month of joining. Recent members have had less time."
        >
          <BarChart
            label="Who came back"
            categories={cohorts.map(({ month }) => formatPeriodStep(`${month}-01`, '12m'))}
            series={[
              { name: 'Came back', values: cohorts.map(({ returned }) => returned) },
              { name: 'Joined', values: cohorts.map(({ joined }) => joined) },
            ]}
          />
        </Section>
      </Card>
      <Card>
        <Section title="Rewards given" description="Gifts included, cancellations not">
          <Table
            label="Rewards given"
            variant="plain"
            isNeverStacked
            columns={REWARD_COLUMNS}
            rows={rewards}
            rowKey={({ id }) => id}
            emptyState={<EmptyState size="sm" title="None in this period" />}
          />
        </Section>
      </Card>
    </Grid>
  );
}

/** Whether the program pays, in dollars, with the answer first. */
export function ResultsScreen({
  results,
  locations,
  onRetry,
  ...choice
}: ResultsScreenProps): ReactNode {
  return (
    <Page title="Results" description="What members spend, and what their rewards cost.">
      <Inline justify="between">
        <PeriodChips {...choice} />
        {locations && <LocationChips {...locations} />}
      </Inline>
      <Loaded
        value={results}
        skeleton={<Skeleton variant="block" height="36rem" />}
        onRetry={onRetry}
      >
        {(data) => (
          <>
            <Answer {...data} />
            <Figures {...data} />
            {(data.saleCount > 0 || data.activeMembers > 0) && <Charts {...data} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
