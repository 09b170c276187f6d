import { Spinner } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return <Spinner label="Loading rewards" />;
}
