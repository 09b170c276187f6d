import { Accordion } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Accordion
      items={[
        {
          value: 'expiry',
          title: 'Expiry',
          description: 'After 180 days',
          content: 'Each visit starts the count again.',
        },
        {
          value: 'referrals',
          title: 'Referrals',
          description: 'Off',
          content: 'Members earn points for bringing a friend.',
        },
      ]}
    />
  );
}
