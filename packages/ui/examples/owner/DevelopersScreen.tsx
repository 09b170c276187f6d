import type { SubmitResult } from '@regulars/ui';
import { DevelopersScreen } from '@regulars/ui/owner';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  return (
    <DevelopersScreen
      keys={{
        list: { status: 'ready', data: [] },
        onCreate: () => Promise.resolve({ ok: true, made: { key: 'the new key' } }),
        onRevoke: save,
      }}
      webhooks={{
        list: { status: 'ready', data: [] },
        onCreate: () => Promise.resolve({ ok: true, made: { secret: 'the new secret' } }),
        onSwitch: save,
        onDelete: save,
        onOpenLog: (id) => console.log(id),
      }}
      referenceUrl="https://juniper.example/api/docs"
      now={new Date()}
      onRetry={() => console.log('Retry')}
    />
  );
}
