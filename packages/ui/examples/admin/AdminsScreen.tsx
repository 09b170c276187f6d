import type { SubmitResult } from '@regulars/ui';
import { AdminsScreen, type ListView } from '@regulars/ui/admin';
import { useState, type ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

const admin = {
  id: 'ada',
  name: 'Ada Park',
  email: 'ada@regulars.example',
  role: 'platform_admin',
};

export default function Example(): ReactNode {
  const [view, setView] = useState<ListView>({ query: '', page: 1 });
  return (
    <AdminsScreen
      admins={{ status: 'ready', data: { items: [admin], total: 1 } }}
      ownEmail={admin.email}
      actions={{ onCreate: save, onResetPassword: save, onRemove: save }}
      view={view}
      onViewChange={(change) => setView({ ...view, ...change })}
      onRetry={() => console.log('Retry')}
    />
  );
}
