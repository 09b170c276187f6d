import { ErrorState } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <ErrorState
      title="Rewards could not be loaded"
      message="Check your connection."
      onRetry={() => console.log('Retry')}
    />
  );
}
