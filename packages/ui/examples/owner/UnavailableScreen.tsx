import { UnavailableScreen } from '@regulars/ui/owner';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return <UnavailableScreen title="Rewards" />;
}
