import { Tabs, Text } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Tabs
      label="History"
      items={[
        { value: 'points', label: 'Points', content: <Text>312 earned so far</Text> },
        { value: 'orders', label: 'Orders', count: 3, content: <Text>$27.25 in all</Text> },
      ]}
    />
  );
}
