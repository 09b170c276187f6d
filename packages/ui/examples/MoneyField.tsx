import { MoneyField } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [amount, setAmount] = useState('');
  return <MoneyField label="Order amount" value={amount} onChange={setAmount} />;
}
