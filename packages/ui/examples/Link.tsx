import { Link, Text } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Text as="p">
      Members spend their points on <Link href="/rewards">rewards</Link>.
    </Text>
  );
}
