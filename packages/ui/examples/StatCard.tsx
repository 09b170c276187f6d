import { StatCard, StatGroup } from '@regulars/ui';
import { Gift, Users } from 'lucide-react';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <StatGroup>
      <StatCard
        label="Members"
        value={1284}
        icon={Users}
        trend={{ percent: 12.5, label: 'on last month' }}
      />
      <StatCard label="Active rewards" value={6} icon={Gift} />
    </StatGroup>
  );
}
