import { lazy, Suspense, type ReactNode } from 'react';
import type { ChartProps } from '../../../patterns/Chart/Chart';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';

const CHARTS = {
  bar: lazy(async () => ({
    default: (await import('../../../patterns/BarChart/BarChart')).BarChart,
  })),
  line: lazy(async () => ({
    default: (await import('../../../patterns/LineChart/LineChart')).LineChart,
  })),
};

/** As tall as a chart, so that nothing moves when one arrives. */
export function ChartSkeleton(): ReactNode {
  return <Skeleton variant="block" height="14rem" />;
}

/** A chart whose code is fetched after the page's figures have painted. */
export function LazyChart({
  kind,
  ...chart
}: ChartProps & { kind: keyof typeof CHARTS }): ReactNode {
  const Chart = CHARTS[kind];
  return (
    <Suspense fallback={<ChartSkeleton />}>
      <Chart {...chart} />
    </Suspense>
  );
}
