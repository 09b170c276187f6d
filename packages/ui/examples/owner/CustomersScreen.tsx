import type { SubmitResult } from '@regulars/ui';
import { CustomersScreen, type CustomersView } from '@regulars/ui/owner';
import { useState, type ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

const member = {
  id: 'ines',
  name: 'Inés Ortega',
  phoneNumber: '+12025550101',
  loyaltyPoints: 312,
  pointsBalance: 312,
  birthday: null,
  referralCode: 'K7M4QX9T',
  createdAt: '2026-03-02T17:00:00Z',
  lastVisitAt: null,
  pointsExpireOn: null,
};

const now = new Date('2026-06-12T16:30:00Z');

export default function Example(): ReactNode {
  const [page, setPage] = useState(1);
  const [view, setView] = useState<CustomersView>({
    search: '',
    filter: undefined,
    sort: 'name',
    direction: 'ascending',
  });
  return (
    <CustomersScreen
      members={{
        rows: { status: 'ready', data: { items: [member], total: 1 } },
        page,
        pageSize: 25,
        onPageChange: setPage,
      }}
      view={view}
      onViewChange={(change) => setView({ ...view, ...change })}
      onExport={save}
      memberHref={(id) => `/customers/${id}`}
      importHref="/customers/import"
      now={now}
    />
  );
}
