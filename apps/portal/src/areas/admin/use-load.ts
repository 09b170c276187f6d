import { errorMessage } from '@regulars/api-client';
import { listStores } from '@regulars/domain/contract';
import type { Store } from '@regulars/domain/stores';
import type { Loadable } from '@regulars/ui';
import type { Fetched, OpenDialog } from '@regulars/ui/admin';
import { useEffect, useEffectEvent, useState } from 'react';
import { api } from '../../api/api';

export async function toLoadable<Data>(request: Promise<Data>): Promise<Loadable<Data>> {
  try {
    return { status: 'ready', data: await request };
  } catch (error) {
    return { status: 'failed', message: errorMessage(error) };
  }
}

/** Reads once for each opening of a dialog of these kinds. Nothing is cached: reading keys is audited. */
export function useLoad<Kind extends string, Data>(
  dialog: OpenDialog<Kind> | undefined,
  kinds: NoInfer<Kind>[],
  read: (id: string) => Promise<Data>,
): Fetched<Data> {
  const [answer, setAnswer] = useState<{ to: OpenDialog; value: Loadable<Data> }>();
  const isAnswered = answer !== undefined && answer.to === dialog;
  const asking = dialog && kinds.includes(dialog.kind) && !isAnswered ? dialog : undefined;
  const start = useEffectEvent(read);

  useEffect(() => {
    if (!asking) return;
    let isWanted = true;
    void toLoadable(start(asking.id ?? '')).then((value) => {
      if (isWanted) setAnswer({ to: asking, value });
    });
    return () => void (isWanted = false);
  }, [asking]);

  return {
    value: isAnswered ? answer.value : { status: 'loading' },
    onRetry: () => setAnswer(undefined),
  };
}

export async function readStoresByName(): Promise<Store[]> {
  const { compare } = new Intl.Collator('en-US', { numeric: true });
  return (await api.all(listStores, {})).sort((a, b) => compare(a.name, b.name));
}
