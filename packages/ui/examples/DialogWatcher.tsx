import { Button, ConfirmDialog, DialogWatcher } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const [key, setKey] = useState(() => crypto.randomUUID());
  return (
    <DialogWatcher onClose={() => setKey(crypto.randomUUID())}>
      <Button onPress={() => setIsOpen(true)}>Refund</Button>
      <ConfirmDialog
        isOpen={isOpen}
        onOpenChange={setIsOpen}
        title="Refund this order?"
        confirmLabel="Refund"
        onConfirm={() => console.log('Idempotency key', key)}
      />
    </DialogWatcher>
  );
}
