import { Button, type SubmitResult } from '@regulars/ui';
import { SearchCustomerDialog } from '@regulars/ui/cashier';
import { useState, type ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setIsOpen(true)}>Find customer</Button>
      {isOpen && <SearchCustomerDialog onSearch={save} onClose={() => setIsOpen(false)} />}
    </>
  );
}
