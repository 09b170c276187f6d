import { Menu } from '@regulars/ui';
import { Archive, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Menu
      label="Actions for Free latte"
      items={[
        { label: 'Edit', icon: Pencil, onPress: () => console.log('Edit') },
        {
          label: 'Archive',
          icon: Archive,
          tone: 'critical',
          onPress: () => console.log('Archive'),
        },
      ]}
    />
  );
}
