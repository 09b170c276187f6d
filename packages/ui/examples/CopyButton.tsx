import { CopyButton, Inline, Text } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Inline gap={2}>
      <Text isMono>K7M4QX9T</Text>
      <CopyButton value="K7M4QX9T" label="Copy referral code" />
    </Inline>
  );
}
