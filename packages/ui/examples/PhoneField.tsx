import { PhoneField } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [phone, setPhone] = useState('');
  return <PhoneField label="Phone number" value={phone} onChange={setPhone} />;
}
