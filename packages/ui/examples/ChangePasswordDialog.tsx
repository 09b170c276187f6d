import { Button, ChangePasswordDialog, type SubmitResult } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setIsOpen(true)}>Change password</Button>
      {isOpen && <ChangePasswordDialog onSubmit={save} onClose={() => setIsOpen(false)} />}
    </>
  );
}
