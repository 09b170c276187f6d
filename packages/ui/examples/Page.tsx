import { Button, Card, Page } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Page
      title="Rewards"
      description="What your regulars save for."
      actions={<Button onPress={() => console.log('Add reward')}>Add reward</Button>}
    >
      <Card>Free latte</Card>
    </Page>
  );
}
