import type { Loadable } from '@regulars/ui';

/** For a screen that needs two answers before it can show either. */
export function joinLoadables<First, Second, Joined>(
  first: Loadable<First>,
  second: Loadable<Second>,
  join: (first: First, second: Second) => Joined,
): Loadable<Joined> {
  if (first.status === 'failed') return first;
  if (second.status === 'failed') return second;
  if (first.status === 'loading' || second.status === 'loading') return { status: 'loading' };
  return {
    status: 'ready',
    data: join(first.data, second.data),
    refreshError: first.refreshError ?? second.refreshError,
  };
}
