import { formatCount } from '@regulars/domain/points';
import { REPORT_PERIOD_LABELS, type TopReward, type Trends } from '@regulars/domain/reports';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Section } from '../../../patterns/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './DashboardScreen.css';

export function TopRewards({ trends }: { trends: Loadable<Trends> }): ReactNode {
  // The charts come from the same answer, and report its failure.
  if (trends.status === 'failed') return null;
  const data = trends.status === 'ready' ? trends.data : undefined;
  return (
    <Card>
      <Section
        title="Top Rewards"
        description={data && `Last ${REPORT_PERIOD_LABELS[data.period]}`}
      >
        {data ? <Ranking rewards={data.topRewards} /> : <Skeleton variant="block" height="12rem" />}
      </Section>
    </Card>
  );
}

function Ranking({ rewards }: { rewards: readonly TopReward[] }): ReactNode {
  const most = rewards[0]?.redemptions;
  if (most === undefined) {
    return (
      <EmptyState
        size="sm"
        icon={Gift}
        title="Nothing redeemed in this period"
        description="A small reward within two or three visits gets people started."
      />
    );
  }
  return (
    <Stack as="ol" gap={4}>
      {rewards.map(({ id, name, redemptions }) => (
        <Stack as="li" key={id} gap={1}>
          <Inline gap={3} isNoWrap align="baseline">
            <Text weight="medium" className={styles.grow}>
              {name}
            </Text>
            <Text size="sm" tone="secondary" isTabular className={styles.fixed}>
              {formatCount(redemptions, 'time')}
            </Text>
          </Inline>
          <div className={styles.share} style={{ width: `${(redemptions / most) * 100}%` }} />
        </Stack>
      ))}
    </Stack>
  );
}
