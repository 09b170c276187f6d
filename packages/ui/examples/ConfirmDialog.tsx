import { Button, ConfirmDialog, type SubmitResult } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button tone="critical" onPress={() => setIsOpen(true)}>
        Archive reward
      </Button>
      <ConfirmDialog
        isOpen={isOpen}
        onOpenChange={setIsOpen}
        title="Archive Free latte?"
        description="It leaves the kiosk at once."
        tone="critical"
        confirmLabel="Archive"
        onConfirm={save}
      />
    </>
  );
}
