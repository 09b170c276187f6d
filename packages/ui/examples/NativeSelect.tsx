import { NativeSelect } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

const SIZES = [
  { value: 'small', label: 'Small' },
  { value: 'large', label: 'Large' },
];

export default function Example(): ReactNode {
  const [size, setSize] = useState('small');
  return <NativeSelect label="Cup size" options={SIZES} value={size} onChange={setSize} />;
}
