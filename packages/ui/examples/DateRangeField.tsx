import { DateRangeField } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [dates, setDates] = useState({ from: '2026-06-01', to: '2026-06-12' });
  return <DateRangeField label="Dates" today="2026-06-12" value={dates} onChange={setDates} />;
}
