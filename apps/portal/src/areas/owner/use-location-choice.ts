import type { DashboardScreenProps } from '@regulars/ui/owner';
import { useOwnStores } from '../../auth/use-locations';
import { useUrlState } from '../../hooks/use-url-state';

/** Whether a report covers this location or all. Undefined for an account with only one. */
export function useLocationChoice(): DashboardScreenProps['locations'] {
  const url = useUrlState();
  if ((useOwnStores().data?.length ?? 1) < 2) return undefined;
  return {
    value: url.choice('locations', ['all']) ?? 'this',
    onChange: (value) =>
      url.update({ locations: value === 'all' ? value : undefined }, { replace: true }),
  };
}
