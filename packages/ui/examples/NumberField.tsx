import { NumberField } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [points, setPoints] = useState<number | null>(25);
  return (
    <NumberField label="Welcome points" min={0} max={10_000} value={points} onChange={setPoints} />
  );
}
