import type { NewStore } from '@regulars/domain/stores';
import type { ReactNode } from 'react';
import type { FieldBinding } from '../../../patterns/Form/use-form';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { StorePicker } from '../parts/StorePicker';
import { DialogSection } from './DialogSection';
import { findStore, type ProgramActions } from './store-actions';

export interface Origin {
  kind: 'blank' | 'location' | 'copy';
  /** The store that it joins or copies. */
  storeId: string;
}

const KINDS = [
  { value: 'blank', label: 'A new business' },
  {
    value: 'location',
    label: 'Another location',
    description: 'Shares members, points, rules and owners with an existing store.',
  },
  {
    value: 'copy',
    label: 'A copy of a setup',
    description: "Starts with an existing store's rules and rewards, and shares nothing.",
  },
] as const;

/** The rules come from the other store, so the form's own are left out. */
export function withOrigin(
  store: NewStore,
  { kind, storeId }: Origin,
  programs?: ProgramActions,
): NewStore {
  if (kind === 'blank' || !programs) return store;
  const {
    pointsPerDollar,
    initialPoints,
    pointsExpiryDays,
    isReferralEnabled,
    referralPoints,
    purchaseReferralPercentage,
    ...own
  } = store;
  return kind === 'copy'
    ? { ...own, copyFromStoreId: storeId }
    : { ...own, programId: findStore(programs, storeId)?.programId };
}

interface StoreOriginProps {
  programs: ProgramActions;
  kind: FieldBinding<Origin['kind']>;
  storeId: FieldBinding<string>;
}

export function StoreOrigin({ programs, kind, storeId }: StoreOriginProps): ReactNode {
  return (
    <DialogSection title="Starting Point">
      <RadioGroup label="This store is" options={KINDS} {...kind} />
      {kind.value !== 'blank' && (
        <StorePicker
          label={kind.value === 'copy' ? 'Store to copy' : 'Existing location'}
          storeSource={programs.stores}
          {...storeId}
        />
      )}
    </DialogSection>
  );
}
