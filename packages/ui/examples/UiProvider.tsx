import { Button, Card, UiProvider } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <UiProvider colorScheme="light" brandColor="#c2410c">
      <Card>
        <Button onPress={() => console.log('Checked in')}>Check In</Button>
      </Card>
    </UiProvider>
  );
}
