import { Button, Card, Page, type SubmitResult } from '@regulars/ui';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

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
