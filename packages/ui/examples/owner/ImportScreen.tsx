import type { SubmitResult } from '@regulars/ui';
import { ImportScreen, type ImportStep } from '@regulars/ui/owner';
import { useState, type ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  const [step, setStep] = useState<ImportStep>({ name: 'choose' });
  const [page, setPage] = useState(1);
  return (
    <ImportScreen
      step={step}
      history={{
        rows: { status: 'ready', data: { items: [], total: 0 } },
        page,
        pageSize: 10,
        onPageChange: setPage,
      }}
      // Send the file for a preview, then move to the `review` step with the answer.
      onChooseFile={(file) => setStep({ name: 'reading', fileName: file.name })}
      onOptionsChange={(options) => console.log('Preview again with', options)}
      onImport={() => console.log('Import')}
      onRestart={() => setStep({ name: 'choose' })}
      onUndo={save}
      backHref="/customers"
    />
  );
}
