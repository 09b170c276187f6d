import { RedemptionStatusBadge } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return <RedemptionStatusBadge status="pending" />;
}
