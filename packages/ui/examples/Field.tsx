import { Field } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [sweetness, setSweetness] = useState(2);
  return (
    <Field label="Sweetness" description={`${sweetness} pumps of syrup`}>
      {(controlProps) => (
        <input
          {...controlProps}
          type="range"
          max={5}
          value={sweetness}
          onChange={(event) => setSweetness(event.target.valueAsNumber)}
        />
      )}
    </Field>
  );
}
