import { ComboBox } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

const STORES = [
  { value: 'juniper', label: 'Juniper Coffee' },
  { value: 'paloma', label: 'La Paloma Taqueria' },
  { value: 'foxed', label: 'Foxed Page Books' },
];

export default function Example(): ReactNode {
  const [store, setStore] = useState('');
  return (
    <ComboBox
      label="Store"
      placeholder="Type to search"
      options={STORES}
      value={store}
      onChange={setStore}
    />
  );
}
