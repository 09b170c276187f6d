import { TimeField } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [time, setTime] = useState('14:30');
  return <TimeField label="Starts at" value={time} onChange={setTime} />;
}
