import type { RedemptionStatus } from '@regulars/domain/redemptions';
import type { ReactNode } from 'react';
import {
  ownerActivitiesMessages,
  type OwnerActivitiesTexts,
} from '../../../messages/en/staff/owner-activities';
import { useMessages } from '../../../messages/use-messages';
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

const statusesIn = (texts: OwnerActivitiesTexts): ChipOption<ActivityFilters['status']>[] => [
  { value: 'all', label: texts.all },
  { value: 'pending', label: texts.pending },
  { value: 'completed', label: texts.completed },
  { value: 'redeemed', label: texts.redeemed },
  { value: 'cancelled', label: texts.cancelled },
];

export function ActivityFilterBar({
  value,
  onChange,
  isSearchable,
}: ActivityFilterBarProps): ReactNode {
  const texts = useMessages(ownerActivitiesMessages);
  const isBackwards = value.to !== '' && value.to < value.from;
  return (
    <Stack gap={4}>
      {isSearchable && (
        <div className={styles.fields}>
          <SearchField
            label={texts.search}
            isLabelHidden={false}
            placeholder={texts.searchPlaceholder}
            maxLength={120}
            className={styles.search}
            value={value.search}
            onChange={(search) => onChange({ search })}
          />
          <DateField
            label={texts.from}
            value={value.from}
            onChange={(from) => onChange({ from })}
          />
          <DateField
            label={texts.to}
            value={value.to}
            errorMessage={isBackwards ? texts.chooseALaterDay : undefined}
            onChange={(to) => onChange({ to })}
          />
        </div>
      )}
      <Chips
        label={texts.status}
        options={statusesIn(texts)}
        value={value.status}
        onChange={(status) => onChange({ status })}
      />
    </Stack>
  );
}
