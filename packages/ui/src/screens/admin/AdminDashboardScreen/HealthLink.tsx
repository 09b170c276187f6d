import { countProblems, type SystemHealth } from '@regulars/domain/internal';
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Button } from '../../../primitives/Button/Button';
import { ADMIN_PATHS } from '../admin-paths';
import { describeProblemCount } from '../parts/problem-count';

export function HealthLink({ health }: { health: Loadable<SystemHealth> }): ReactNode {
  if (health.status === 'loading') return null;
  if (health.status === 'failed' || health.refreshError) {
    return (
      <Button href={ADMIN_PATHS.health} variant="outline" tone="caution" icon={TriangleAlert}>
        Health could not be checked
      </Button>
    );
  }
  const count = countProblems(health.data);
  const look =
    count > 0
      ? ({ tone: 'critical', icon: CircleAlert } as const)
      : ({ variant: 'ghost', tone: 'positive', icon: CircleCheck } as const);
  return (
    <Button href={ADMIN_PATHS.health} {...look}>
      {describeProblemCount(count)}
    </Button>
  );
}
