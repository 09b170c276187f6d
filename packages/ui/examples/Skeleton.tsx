import { Inline, Skeleton } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Inline>
      <Skeleton variant="circle" width={40} height={40} />
      <Skeleton width="12rem" />
    </Inline>
  );
}
