import { useEffect, useEffectEvent, useState } from 'react';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import type { Fetched } from './fetched';

/** How hosts supplied a dialog's data before `onDialogChange`. A failure is an answer: it never rejects. */
export type Load<Data> = () => Promise<Loadable<Data>>;

export type Source<Data> = Fetched<Data> | Load<Data> | undefined;

/** Passes the host's data through. Only a host that still gives a loader has it called from here. */
export function useSource<Data>(source: Source<Data>): Fetched<Data> {
  const [value, setValue] = useState<Loadable<Data>>({ status: 'loading' });
  const isLoading = value.status === 'loading';
  const start = useEffectEvent(() => typeof source === 'function' && source().then(setValue));

  useEffect(() => {
    if (isLoading) void start();
  }, [isLoading]);

  return typeof source === 'object'
    ? source
    : { value, onRetry: () => setValue({ status: 'loading' }) };
}
