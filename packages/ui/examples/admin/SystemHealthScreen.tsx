import { SystemHealthScreen } from '@regulars/ui/admin';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <SystemHealthScreen
      health={{
        status: 'ready',
        data: {
          checkedAt: '2026-06-12T16:30:00Z',
          failingJobs: [],
          lateJobCount: 0,
          brokenConnections: [],
          brokenConnectionCount: 0,
          disk: { state: 'ok', freeBytes: 41_300_000_000 },
          backup: { state: 'recent', lastAt: '2026-06-12T09:00:00Z' },
          storesAheadOfClock: 0,
        },
      }}
      onRestartJobs={() => Promise.resolve({ ok: true })}
      onRetry={() => console.log('Retry')}
    />
  );
}
