import { Badge, Inline, Text } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Inline gap={2} justify="between">
      <Text weight="semibold">Free latte</Text>
      <Badge tone="accent">150 points</Badge>
    </Inline>
  );
}
