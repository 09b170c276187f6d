import { Avatar } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return <Avatar name="Maya Okafor" size="lg" />;
}
