import { Badge } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Badge tone="positive" hasDot>
      Active
    </Badge>
  );
}
