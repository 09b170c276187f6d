import { Button, type SubmitResult } from '@regulars/ui';
import { EnrollCustomerDialog } from '@regulars/ui/cashier';
import { useState, type ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setIsOpen(true)}>Enroll customer</Button>
      {isOpen && (
        <EnrollCustomerDialog
          phone="+12025550101"
          today="2026-06-12"
          onEnroll={save}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
