import { ConfirmDialog, OpenRecord } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [opened, setOpened] = useState<{ id: string; name: string } | undefined>({
    id: 'latte',
    name: 'Free latte',
  });
  return (
    opened && (
      <OpenRecord
        record={opened}
        latest={{ ...opened, name: 'Free cortado' }}
        facts={({ name }) => ({ Name: name })}
        isHeld
      >
        {(reward) => (
          <ConfirmDialog
            isOpen
            onOpenChange={() => setOpened(undefined)}
            title={`Archive ${reward.name}?`}
            confirmLabel="Archive"
            onConfirm={() => console.log('Archive', reward.id)}
          />
        )}
      </OpenRecord>
    )
  );
}
