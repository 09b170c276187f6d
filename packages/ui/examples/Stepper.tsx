import { Stepper } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [step, setStep] = useState<'file' | 'columns' | 'review' | 'done'>('review');
  return (
    <Stepper
      label="Import steps"
      steps={[
        { value: 'file', label: 'Choose a file' },
        { value: 'columns', label: 'Match columns' },
        { value: 'review', label: 'Review' },
        { value: 'done', label: 'Import' },
      ]}
      value={step}
      onChange={setStep}
    />
  );
}
