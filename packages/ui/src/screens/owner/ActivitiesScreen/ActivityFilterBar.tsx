import type { RedemptionStatus } from '@regulars/domain/redemptions';
import type { ReactNode } from 'react';
import { Chips, type ChipOption } from '../../../primitives/Chips/Chips';
import { DateField } from '../../../primitives/DateField/DateField';
import { SearchField } from '../../../primitives/SearchField/SearchField';
import { Stack } from '../../../primitives/Stack/Stack';
import * as styles from './ActivitiesScreen.css';

export interface ActivityFilters {
  status: RedemptionStatus | 'all';
  search: string;
  /** `YYYY-MM-DD`, or empty for no bound. */
  from: string;
  to: string;
}

export const NO_ACTIVITY_FILTERS: ActivityFilters = { status: 'all', search: '', from: '', to: '' };

export interface ActivityFilterBarProps {
  value: ActivityFilters;
  onChange: (change: Partial<ActivityFilters>) => void;
  /** Adds the search box and the date range to the status chips. */
  isSearchable: boolean;
}

const STATUSES: ChipOption<ActivityFilters['status']>[] = [
  { value: 'all', label: 'All' },
  { value: 'pending', label: 'Pending' },
  { value: 'completed', label: 'Completed' },
  { value: 'redeemed', label: 'Redeemed' },
  { value: 'cancelled', label: 'Cancelled' },
];

export function ActivityFilterBar({
  value,
  onChange,
  isSearchable,
}: ActivityFilterBarProps): ReactNode {
  const isBackwards = value.to !== '' && value.to < value.from;
  return (
    <Stack gap={4}>
      {isSearchable && (
        <div className={styles.fields}>
          <SearchField
            label="Search"
            isLabelHidden={false}
            placeholder="Customer, phone or reward"
            maxLength={120}
            className={styles.search}
            value={value.search}
            onChange={(search) => onChange({ search })}
          />
          <DateField label="From" value={value.from} onChange={(from) => onChange({ from })} />
          <DateField
            label="To"
            value={value.to}
            errorMessage={isBackwards ? 'Choose a later day' : undefined}
            onChange={(to) => onChange({ to })}
          />
        </div>
      )}
      <Chips
        label="Status"
        options={STATUSES}
        value={value.status}
        onChange={(status) => onChange({ status })}
      />
    </Stack>
  );
}
