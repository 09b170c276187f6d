import { Button, Tooltip } from '@regulars/ui';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Tooltip label="Last updated a minute ago">
      <Button variant="outline" icon={RefreshCw} onPress={() => console.log('Refresh')}>
        Refresh
      </Button>
    </Tooltip>
  );
}
