import { Loaded, Skeleton, Text, type Loadable } from '@regulars/ui';
import type { ReactNode } from 'react';

// Or { status: 'loading' }, or { status: 'failed', message }.
const rewards: Loadable<string[]> = { status: 'ready', data: ['Drip coffee', 'Free latte'] };

export default function Example(): ReactNode {
  return (
    <Loaded value={rewards} skeleton={<Skeleton />} onRetry={() => console.log('Retry')}>
      {(names) => <Text>{names.join(', ')}</Text>}
    </Loaded>
  );
}
