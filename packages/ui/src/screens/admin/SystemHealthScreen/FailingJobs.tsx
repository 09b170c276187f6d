import type { FailingJob } from '@regulars/domain/internal';
import { formatNumber } from '@regulars/domain/points';
import { useState, type ReactNode } from 'react';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Text } from '../../../primitives/Text/Text';
import { useToast } from '../../../primitives/Toast/ToastProvider';
import { ProblemList, ProblemRow } from './ProblemList';

interface Restartable {
  onRestart: (name: string) => Promise<SubmitResult>;
}

/** A job that is not listed goes by its own name, as in the server's log. */
const JOB_LABELS: Partial<Record<string, string>> = {
  'clover.poll': 'Reading sales from Clover',
  'expire-points': 'Expiring points',
  'highlevel.sync': 'Updating HighLevel',
  'stores.purge': "Removing a deleted store's data",
  'system.backup': 'Daily backup',
  'texts.automatic': 'Preparing automatic texts',
  'texts.send': 'Sending texts',
};

export function FailingJobs({ jobs, onRestart }: { jobs: FailingJob[] } & Restartable): ReactNode {
  return (
    <ProblemList
      title="Failing Jobs"
      description="Work that the server does in the background. It is safe to start one again."
    >
      {jobs.map((job) => (
        <JobRow key={job.name} {...job} onRestart={onRestart} />
      ))}
    </ProblemList>
  );
}

function JobRow({
  name,
  retrying,
  givenUp,
  lastError,
  onRestart,
}: FailingJob & Restartable): ReactNode {
  const showToast = useToast();
  const [isPending, setIsPending] = useState(false);
  const label = JOB_LABELS[name] ?? name;

  async function restart(): Promise<void> {
    setIsPending(true);
    const result = await onRestart(name).finally(() => setIsPending(false));
    showToast(
      result.ok
        ? { title: 'Started again', description: label }
        : { tone: 'critical', title: 'Could not start again', description: result.errors.general },
    );
  }

  return (
    <ProblemRow
      error={lastError}
      end={
        givenUp > 0 && (
          <Button
            variant="outline"
            size="sm"
            aria-label={`Start again: ${label}`}
            isPending={isPending}
            onPress={() => void restart()}
          >
            Start again
          </Button>
        )
      }
    >
      <Text weight="medium">{label}</Text>
      {givenUp > 0 && <Badge tone="critical">{formatNumber(givenUp)} given up</Badge>}
      {retrying > 0 && <Badge tone="caution">{formatNumber(retrying)} retrying</Badge>}
    </ProblemRow>
  );
}
