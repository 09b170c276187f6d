import { PointsBalance } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return <PointsBalance points={138} size="lg" />;
}
