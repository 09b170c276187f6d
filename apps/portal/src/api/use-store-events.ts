import { followStoreEvents } from '@regulars/api-client';
import { STORE_EVENTS, type StoreEvent } from '@regulars/domain/contract';
import { useEffect, useEffectEvent, useState } from 'react';
import { useIsOnline } from '../hooks/use-is-online';
import { api } from './api';

/** Reports the store's live events, and returns whether they are arriving. If not, poll. */
export function useStoreEvents(
  onEvent?: (event: StoreEvent) => void,
  onChange?: (id: string) => void,
): boolean {
  const isOnline = useIsOnline();
  const [isLive, setIsLive] = useState(false);
  const report = useEffectEvent((event: StoreEvent) => onEvent?.(event));
  const reportChange = useEffectEvent((id: string) => onChange?.(id));

  useEffect(() => {
    if (!isOnline) return;
    const stop = followStoreEvents(api, {
      onEvent: (event) => report(event),
      onChange: (id) => reportChange(id),
      onLiveChange(hasConnected) {
        setIsLive(hasConnected);
        // Anything may have happened while the stream was down.
        if (hasConnected) for (const event of STORE_EVENTS) report(event);
      },
    });
    return () => {
      stop();
      setIsLive(false);
    };
  }, [isOnline]);

  return isLive;
}
