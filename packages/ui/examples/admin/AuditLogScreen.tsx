import { AuditLogScreen, type AuditLogView } from '@regulars/ui/admin';
import { useState, type ReactNode } from 'react';

const entry = {
  id: 'entry-1',
  createdAt: '2026-06-12T16:30:00Z',
  actorName: 'Ada Park',
  actorRole: 'admin',
  action: 'store.created',
  targetId: 'juniper',
  targetLabel: 'Juniper Coffee',
  storeName: null,
  details: {},
};

export default function Example(): ReactNode {
  const [view, setView] = useState<AuditLogView>({ query: '', topic: 'all', page: 1 });
  return (
    <AuditLogScreen
      entries={{ status: 'ready', data: { items: [entry], total: 1 } }}
      view={view}
      onViewChange={(change) => setView({ ...view, ...change })}
      onRetry={() => console.log('Retry')}
    />
  );
}
