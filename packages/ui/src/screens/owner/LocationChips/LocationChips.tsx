import type { ReactNode } from 'react';
import { Chips } from '../../../primitives/Chips/Chips';

export interface LocationChoice {
  value: 'this' | 'all';
  onChange: (value: 'this' | 'all') => void;
}

const OPTIONS = [
  { value: 'this', label: 'This location' },
  { value: 'all', label: 'All locations' },
] as const;

export function LocationChips(choice: LocationChoice): ReactNode {
  return <Chips label="Report on" options={OPTIONS} {...choice} />;
}
