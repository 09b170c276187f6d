import type { CallRequest, listRedemptions } from '@regulars/domain/contract';
import { REDEMPTION_STATUSES } from '@regulars/domain/redemptions';
import { isPlainDate } from '@regulars/domain/time';
import type { ActivityFilters } from '@regulars/ui/owner';
import { useState } from 'react';
import { useDebounced } from '../../hooks/use-debounced';
import { useUrlState } from '../../hooks/use-url-state';

interface ActivityFilterState {
  value: ActivityFilters;
  onChange: (change: Partial<ActivityFilters>) => void;
  query: CallRequest<typeof listRedemptions>['query'];
}

/** A date field reports a year such as 0002 while it is being typed. */
const completeDay = (text: string): string | undefined => (isPlainDate(text) ? text : undefined);

export function useActivityFilters(): ActivityFilterState {
  const url = useUrlState();
  const status = url.choice('status', REDEMPTION_STATUSES);
  // The URL follows a keystroke too late to hold a field's value.
  const [typed, setTyped] = useState({
    search: url.text('search'),
    from: url.text('from'),
    to: url.text('to'),
  });
  const { search, from, to } = useDebounced(typed);

  return {
    value: { ...typed, status: status ?? 'all' },
    query: {
      status,
      // So that the chip lists what the card of the same name counts.
      scope: status === 'completed' ? 'rewards' : undefined,
      search: search.trim() || undefined,
      from: completeDay(from),
      to: completeDay(to),
    },
    onChange({ status: chosen = status, ...fields }) {
      setTyped((current) => ({ ...current, ...fields }));
      url.update({ ...fields, status: chosen === 'all' ? undefined : chosen }, { replace: true });
    },
  };
}
