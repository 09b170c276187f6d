import type { SubmitResult } from '@regulars/ui';
import { EarningScreen } from '@regulars/ui/owner';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  return (
    <EarningScreen
      program={{
        status: 'ready',
        data: {
          terms: {
            mode: 'visit',
            pointsPerVisit: 1,
            pointsPerDollar: 1,
            cooldownMinutes: 120,
            minSpend: 3,
            itemBonuses: [],
            bonuses: [],
            tiers: [],
          },
          rewards: [{ name: 'Free coffee', pointsRequired: 9, isActive: true }],
          brandColor: null,
        },
      }}
      onSave={save}
      onRehearse={save}
      onRetry={() => console.log('Retry')}
    />
  );
}
