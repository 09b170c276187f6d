import { useEffect, useEffectEvent, useState } from 'react';
import type { Loadable } from '../../../patterns/Loaded/loadable';

/** Fetches what only a dialog needs. A failure is an answer, so it never rejects. */
export type Load<Data> = () => Promise<Loadable<Data>>;

/** Loads once, when the dialog opens, and again on `onRetry`. Spread the result into `Loaded`. */
export function useLoad<Data>(load: Load<Data>): { value: Loadable<Data>; onRetry: () => void } {
  const [value, setValue] = useState<Loadable<Data>>({ status: 'loading' });
  const isLoading = value.status === 'loading';
  const start = useEffectEvent(load);

  useEffect(() => {
    if (isLoading) void start().then(setValue);
  }, [isLoading]);

  return { value, onRetry: () => setValue({ status: 'loading' }) };
}
