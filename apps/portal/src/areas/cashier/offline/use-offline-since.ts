import { useEffect, useState } from 'react';
import { useIsOnline } from '../../../hooks/use-is-online';

const SINCE_KEY = 'offline_since';

function savedSince(): Date | undefined {
  const saved = Number(sessionStorage.getItem(SINCE_KEY));
  return saved ? new Date(saved) : undefined;
}

/**
 * When the till lost the server, while it has not found it again; a reload keeps the time.
 * `isReachable` is undefined until the first request has told.
 */
export function useOfflineSince(isReachable: boolean | undefined): Date | undefined {
  const isConnected = useIsOnline() && isReachable;
  const [since, setSince] = useState(savedSince);
  if (isConnected === true && since) setSince(undefined);
  if (isConnected === false && !since) setSince(() => new Date());

  useEffect(() => {
    if (since) sessionStorage.setItem(SINCE_KEY, String(since.getTime()));
    else sessionStorage.removeItem(SINCE_KEY);
  }, [since]);

  // A reload aborts requests, which looks like an outage: a saved time waits for a new failure.
  return isConnected === false ? since : undefined;
}
