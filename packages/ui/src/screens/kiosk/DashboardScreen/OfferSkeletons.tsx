import type { ReactNode } from 'react';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';

export function OfferSkeletons(): ReactNode {
  return (
    <Stack gap={3}>
      {[1, 2, 3].map((row) => (
        <Skeleton key={row} variant="block" height="5.75em" />
      ))}
    </Stack>
  );
}
