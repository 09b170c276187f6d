import { Text } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Text as="p" tone="secondary">
      You are{' '}
      <Text as="strong" weight="semibold">
        12 points
      </Text>{' '}
      from a free latte.
    </Text>
  );
}
