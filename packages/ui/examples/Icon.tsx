import { Icon } from '@regulars/ui';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return <Icon icon={Gift} size="lg" tone="accent" label="Reward" />;
}
