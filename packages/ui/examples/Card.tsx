import { Card, Heading, Stack, Text } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Card as="article">
      <Stack gap={1}>
        <Heading level={2} size="lg">
          Juniper Coffee
        </Heading>
        <Text tone="secondary">1,284 members</Text>
      </Stack>
    </Card>
  );
}
