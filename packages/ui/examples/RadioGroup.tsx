import { RadioGroup } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

const EXPIRY = [
  { value: 'never', label: 'Never' },
  { value: 'idle', label: 'After 180 days', description: 'Counted from the last visit.' },
];

export default function Example(): ReactNode {
  const [expiry, setExpiry] = useState('never');
  return <RadioGroup label="Points expire" options={EXPIRY} value={expiry} onChange={setExpiry} />;
}
