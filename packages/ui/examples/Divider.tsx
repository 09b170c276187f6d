import { Divider, Stack, Text } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Stack>
      <Text>Today</Text>
      <Divider />
      <Text>Yesterday</Text>
    </Stack>
  );
}
