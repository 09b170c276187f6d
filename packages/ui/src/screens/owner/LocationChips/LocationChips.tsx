import type { ReactNode } from 'react';
import { ownerPartsMessages, type OwnerPartsTexts } from '../../../messages/en/staff/owner-parts';
import { useMessages } from '../../../messages/use-messages';
import { Chips } from '../../../primitives/Chips/Chips';
import type { SelectOption } from '../../../primitives/OptionList/option';

export interface LocationChoice {
  value: 'this' | 'all';
  onChange: (value: 'this' | 'all') => void;
}

const optionsIn = (texts: OwnerPartsTexts): SelectOption<'this' | 'all'>[] => [
  { value: 'this', label: texts.thisLocation },
  { value: 'all', label: texts.allLocations },
];

export function LocationChips(choice: LocationChoice): ReactNode {
  const texts = useMessages(ownerPartsMessages);
  return <Chips label={texts.reportOn} options={optionsIn(texts)} {...choice} />;
}
