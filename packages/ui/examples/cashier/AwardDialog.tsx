import { Button, type SubmitResult } from '@regulars/ui';
import { AwardDialog } from '@regulars/ui/cashier';
import { useState, type ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setIsOpen(true)}>Award points</Button>
      {isOpen && (
        <AwardDialog
          customer={{ name: 'Inés Ortega', phoneNumber: '+12025550101', pointsBalance: 312 }}
          pointsPerDollar={2}
          onAward={save}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
