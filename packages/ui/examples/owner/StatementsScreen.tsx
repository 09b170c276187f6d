import type { SubmitResult } from '@regulars/ui';
import { StatementsScreen } from '@regulars/ui/owner';
import { useState, type ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

const may = {
  month: '2026-05',
  isFinal: true,
  opening: 1000,
  lines: {
    earned: 900,
    bonuses: 100,
    imported: 0,
    redeemed: -600,
    refunded: 0,
    expired: 0,
    adjusted: 0,
  },
  closing: 1400,
};

export default function Example(): ReactNode {
  const [month, setMonth] = useState('2026-05');
  return (
    <StatementsScreen
      statements={{ status: 'ready', data: [may] }}
      month={month}
      onMonthChange={setMonth}
      onDownload={save}
      onRetry={() => console.log('Retry')}
    />
  );
}
