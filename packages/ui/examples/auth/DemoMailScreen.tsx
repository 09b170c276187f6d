import { DemoMailScreen } from '@regulars/ui/auth';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <DemoMailScreen
      mail={{ status: 'ready', data: [] }}
      loginHref="/auth/dashboard"
      onRetry={() => console.log('Retry')}
    />
  );
}
