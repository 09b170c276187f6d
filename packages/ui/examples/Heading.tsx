import { Heading } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Heading level={2} size="2xl">
      Your rewards
    </Heading>
  );
}
