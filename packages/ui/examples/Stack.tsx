import { Card, Stack } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Stack gap={2}>
      <Card>Drip coffee</Card>
      <Card>Free latte</Card>
    </Stack>
  );
}
