import { Select } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

const CATEGORIES = [
  { value: 'drinks', label: 'Drinks' },
  { value: 'bakery', label: 'Bakery' },
];

export default function Example(): ReactNode {
  const [category, setCategory] = useState('');
  return (
    <Select
      label="Category"
      placeholder="Choose one"
      options={CATEGORIES}
      value={category}
      onChange={setCategory}
    />
  );
}
