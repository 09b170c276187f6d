import { Chips } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

const STATUSES = [
  { value: 'all', label: 'All' },
  { value: 'pending', label: 'Pending', count: 3 },
  { value: 'completed', label: 'Completed' },
];

export default function Example(): ReactNode {
  const [status, setStatus] = useState('all');
  return <Chips label="Status" options={STATUSES} value={status} onChange={setStatus} />;
}
