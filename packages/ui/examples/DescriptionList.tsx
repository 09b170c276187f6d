import { DescriptionList } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <DescriptionList
      items={[
        { label: 'Earn rate', value: '2 points per $1' },
        { label: 'Welcome points', value: 25 },
      ]}
    />
  );
}
