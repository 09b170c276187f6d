import { LineChart } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <LineChart
      label="Points by month"
      categories={['Mar', 'Apr', 'May', 'Jun']}
      series={[
        { name: 'Issued', values: [2140, 2480, 2910, 3320] },
        { name: 'Spent', values: [930, 1270, 1610, 2050] },
      ]}
    />
  );
}
