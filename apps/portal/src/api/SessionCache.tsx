import { isTransient } from '@regulars/api-client';
import type { ReactNode } from 'react';
import { SWRConfig, type SWRConfiguration } from 'swr';

const RETRY_MS = 5000;

const config: SWRConfiguration & { provider: () => Map<string, never> } = {
  provider: () => new Map<string, never>(),
  dedupingInterval: 0,
  // SWR stops polling after a failure and backs off for minutes; a counter cannot wait that long.
  onErrorRetry(error, _key, { refreshInterval }, revalidate, options) {
    const interval = typeof refreshInterval === 'number' ? refreshInterval : 0;
    if (interval === 0 && !isTransient(error)) return;
    setTimeout(() => void revalidate(options), interval || RETRY_MS);
  },
};

/** A cache that lasts as long as it is mounted. Key it by whoever may see what is in it. */
export function SessionCache({ children }: { children: ReactNode }): ReactNode {
  return <SWRConfig value={config}>{children}</SWRConfig>;
}
