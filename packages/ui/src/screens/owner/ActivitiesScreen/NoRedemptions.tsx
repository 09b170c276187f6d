import { Gift, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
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
  const { status, search, from, to } = filters.value;
  if (hasFailed)
    return <ErrorState size="sm" message="The list is unavailable right now." onRetry={onRetry} />;
  if (status !== 'all' || search || from || to) {
    return (
      <EmptyState
        size="sm"
        tone="neutral"
        icon={SearchX}
        title="No redemptions match"
        action={
          <Button variant="outline" onPress={() => filters.onChange(NO_ACTIVITY_FILTERS)}>
            Clear filters
          </Button>
        }
      />
    );
  }
  return (
    <EmptyState
      icon={Gift}
      title="No redemptions yet"
      description="They appear here the moment a customer asks for a reward at the kiosk."
      action={
        <Button variant="outline" href={OWNER_PATHS.rewards}>
          Manage Rewards
        </Button>
      }
    />
  );
}
