import { Button, EmptyState } from '@regulars/ui';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <EmptyState
      icon={Gift}
      title="No rewards yet"
      description="Give your regulars something to save for."
      action={<Button onPress={() => console.log('Add reward')}>Add reward</Button>}
    />
  );
}
