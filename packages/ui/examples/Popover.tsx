import { Button, Popover, Text } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Popover label="About expiry" trigger={<Button variant="outline">About expiry</Button>}>
      <Text as="p">Each visit gives points another 180 days.</Text>
    </Popover>
  );
}
