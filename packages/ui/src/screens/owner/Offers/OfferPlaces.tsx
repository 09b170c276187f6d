import type { ReactNode } from 'react';
import type { FieldBinding } from '../../../patterns/Form/use-form';
import { MultiSelect } from '../../../primitives/MultiSelect/MultiSelect';
import type { OfferLocations } from './offer-store';

interface OfferPlacesProps extends FieldBinding<string[] | undefined> {
  locations: OfferLocations | undefined;
}

export function OfferPlaces({ locations, value = [], ...field }: OfferPlacesProps): ReactNode {
  return (
    locations && (
      <MultiSelect
        {...field}
        label="Locations"
        placeholder="All locations"
        description="Leave it empty for every location, new ones included."
        options={locations.own.map(({ id, name }) => ({ value: id, label: name }))}
        value={value}
      />
    )
  );
}
