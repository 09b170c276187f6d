import { ClosedScreen } from '@regulars/ui/member';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return <ClosedScreen reason="missing" onRetry={() => console.log('Retry')} />;
}
