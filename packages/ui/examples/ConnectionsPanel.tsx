import { ConnectionsPanel, type SubmitResult } from '@regulars/ui';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  return (
    <ConnectionsPanel
      connections={{
        status: 'ready',
        data: [
          {
            service: 'clover',
            state: 'working',
            summary: 'Paid sales earn points by themselves.',
            lastSuccessAt: '2026-06-12T16:25:00Z',
            lastError: null,
          },
        ],
      }}
      now={new Date('2026-06-12T16:30:00Z')}
      onTest={save}
    />
  );
}
