import { Logo } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return <Logo variant="wordmark" size="lg" />;
}
