import { Card, Grid } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Grid minColumnWidth={200} gap={4}>
      <Card>Drinks</Card>
      <Card>Bakery</Card>
      <Card>Kitchen</Card>
    </Grid>
  );
}
