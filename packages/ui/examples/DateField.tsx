import { DateField } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [date, setDate] = useState('2026-06-12');
  return <DateField label="Start date" min="2026-01-01" value={date} onChange={setDate} />;
}
