import { Button, Inline } from '@regulars/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Inline>
      <Button icon={Plus} onPress={() => console.log('Add reward')}>
        Add reward
      </Button>
      <Button variant="outline" href="/rewards">
        See all rewards
      </Button>
    </Inline>
  );
}
