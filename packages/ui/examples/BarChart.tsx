import { BarChart } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <BarChart
      label="Visits by day"
      categories={['Mon', 'Tue', 'Wed', 'Thu', 'Fri']}
      series={[{ name: 'Visits', values: [41, 46, 52, 49, 68] }]}
    />
  );
}
