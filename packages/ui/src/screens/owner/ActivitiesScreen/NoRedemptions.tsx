import { Gift, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ownerActivitiesMessages } from '../../../messages/en/staff/owner-activities';
import { useMessages } from '../../../messages/use-messages';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import { ErrorState } from '../../../patterns/ErrorState/ErrorState';
import { Button } from '../../../primitives/Button/Button';
import { OWNER_PATHS } from '../owner-paths';
import { NO_ACTIVITY_FILTERS, type ActivityFilterBarProps } from './ActivityFilterBar';

interface NoRedemptionsProps {
  hasFailed: boolean;
  filters: ActivityFilterBarProps;
  onRetry: () => void;
}

/** Says why the table has no rows, and what to do about it. */
export function NoRedemptions({ hasFailed, filters, onRetry }: NoRedemptionsProps): ReactNode {
  const texts = useMessages(ownerActivitiesMessages);
  const { status, search, from, to } = filters.value;
  if (hasFailed) return <ErrorState size="sm" message={texts.listUnavailable} onRetry={onRetry} />;
  if (status !== 'all' || search || from || to) {
    return (
      <EmptyState
        size="sm"
        tone="neutral"
        icon={SearchX}
        title={texts.noRedemptionsMatch}
        action={
          <Button variant="outline" onPress={() => filters.onChange(NO_ACTIVITY_FILTERS)}>
            {texts.clearFilters}
          </Button>
        }
      />
    );
  }
  return (
    <EmptyState
      icon={Gift}
      title={texts.noRedemptionsYet}
      description={texts.noRedemptionsYetDescription}
      action={
        <Button variant="outline" href={OWNER_PATHS.rewards}>
          {texts.manageRewards}
        </Button>
      }
    />
  );
}
