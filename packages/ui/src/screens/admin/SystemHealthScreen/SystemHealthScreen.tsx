import { countProblems, type SystemHealth } from '@regulars/domain/internal';
import { formatDateTime } from '@regulars/domain/time';
import type { ReactNode } from 'react';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Page } from '../../../patterns/Page/Page';
import { StatCard, StatGroup } from '../../../patterns/StatCard/StatCard';
import { Banner } from '../../../primitives/Banner/Banner';
import { Stack } from '../../../primitives/Stack/Stack';
import { describeProblemCount } from '../parts/problem-count';
import { BrokenConnections } from './BrokenConnections';
import { FailingJobs } from './FailingJobs';
import { FIGURES } from './figures';
import { noticesOf } from './notices';

export interface SystemHealthScreenProps {
  health: Loadable<SystemHealth>;
  /** Starts again the jobs of this name that have used up their attempts. */
  onRestartJobs: (name: string) => Promise<SubmitResult>;
  onRetry: () => void;
}

/** Everything that needs an admin's attention: jobs, connections, the disk, backups and the clock. */
export function SystemHealthScreen({
  health,
  onRestartJobs,
  onRetry,
}: SystemHealthScreenProps): ReactNode {
  return (
    <Page title="System Health" description={summarize(health)}>
      <Loaded value={health} skeleton={<Figures />} onRetry={onRetry}>
        {(data) => (
          <>
            <Figures health={data} />
            <Notices health={data} />
            {data.brokenConnectionCount > 0 && <BrokenConnections {...data} />}
            {data.failingJobs.length > 0 && (
              <FailingJobs jobs={data.failingJobs} onRestart={onRestartJobs} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function summarize(health: Loadable<SystemHealth>): string {
  if (health.status !== 'ready') return 'Jobs, connections, disk space and backups.';
  const { data } = health;
  return `${describeProblemCount(countProblems(data))}. Last checked by the server on ${formatDateTime(data.checkedAt)}.`;
}

function Figures({ health }: { health?: SystemHealth }): ReactNode {
  return (
    <StatGroup>
      {FIGURES.map(({ read, ...card }) => (
        <StatCard key={card.label} {...card} {...(health && read(health))} />
      ))}
    </StatGroup>
  );
}

function Notices({ health }: { health: SystemHealth }): ReactNode {
  if (countProblems(health) === 0) {
    return (
      <Banner tone="positive" title="All is well">
        Whatever goes wrong will appear here, with what to do about it.
      </Banner>
    );
  }
  const notices = noticesOf(health);
  if (notices.length === 0) return null;
  return (
    <Stack gap={3}>
      {notices.map(({ advice, ...banner }) => (
        <Banner key={banner.title} {...banner}>
          {advice}
        </Banner>
      ))}
    </Stack>
  );
}
