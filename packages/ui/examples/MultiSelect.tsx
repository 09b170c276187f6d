import { MultiSelect } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [locations, setLocations] = useState<('downtown' | 'harbor')[]>([]);
  return (
    <MultiSelect
      label="Locations"
      placeholder="Every location"
      options={[
        { value: 'downtown', label: 'Downtown' },
        { value: 'harbor', label: 'Harbor' },
      ]}
      value={locations}
      onChange={setLocations}
    />
  );
}
