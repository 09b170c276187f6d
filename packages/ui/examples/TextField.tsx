import { TextField } from '@regulars/ui';
import { Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [email, setEmail] = useState('');
  return (
    <TextField
      label="Email"
      type="email"
      description="For receipts only."
      icon={Mail}
      value={email}
      onChange={setEmail}
    />
  );
}
