import { SegmentedControl } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [mode, setMode] = useState<'points' | 'stamps'>('points');
  return (
    <SegmentedControl
      label="Members collect"
      options={[
        { value: 'points', label: 'Points' },
        { value: 'stamps', label: 'Stamps' },
      ]}
      value={mode}
      onChange={setMode}
    />
  );
}
