import type { ReactNode } from 'react';
import { Grid } from '../../../primitives/Grid/Grid';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';

export function OfferGrid({ children }: { children: ReactNode }): ReactNode {
  return (
    <Grid columns={3} minColumnWidth={380}>
      {children}
    </Grid>
  );
}

export function OfferGridSkeleton(): ReactNode {
  return (
    <OfferGrid>
      {[1, 2, 3, 4].map((key) => (
        <Skeleton key={key} variant="block" height="9.5rem" />
      ))}
    </OfferGrid>
  );
}
