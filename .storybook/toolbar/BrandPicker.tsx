import * as React from 'react';
import { useGlobals } from 'storybook/manager-api';

const REGULARS_GREEN = '#14604f';

/** Any brand color, beside the toolbar's list of awkward ones. */
export function BrandPicker(): React.ReactNode {
  const [{ brand }, updateGlobals] = useGlobals();
  return (
    <input
      type="color"
      aria-label="Pick any brand color"
      title="Pick any brand color"
      style={{ width: 28, height: 24, padding: 0, border: 0, background: 'none' }}
      value={typeof brand === 'string' && brand.startsWith('#') ? brand : REGULARS_GREEN}
      onChange={(event) => updateGlobals({ brand: event.target.value })}
    />
  );
}
