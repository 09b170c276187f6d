import { TimeZoneField } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [timeZone, setTimeZone] = useState('America/Chicago');
  return <TimeZoneField label="Time zone" value={timeZone} onChange={setTimeZone} />;
}
