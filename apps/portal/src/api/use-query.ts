import { errorMessage, type CallAnswer } from '@regulars/api-client';
import type { Call, CallInput, PagedCall, PagedItem } from '@regulars/domain/contract';
import { pageRange, type Page } from '@regulars/domain/pagination';
import type { Loadable } from '@regulars/ui';
import { useCallback, useMemo } from 'react';
import useSWR, { unstable_serialize, useSWRConfig } from 'swr';
import { api } from './api';

export interface QueryOptions {
  /** Polls this often, in milliseconds; 0 does not. */
  refreshInterval?: number;
  /** Shows the last input's answer while the next one loads. */
  keepPreviousData?: boolean;
  /** Each input asks for more of the same list, so the last answer outlasts a failure too. */
  isGrowing?: boolean;
  revalidateIfStale?: boolean;
  revalidateOnFocus?: boolean;
  onError?: (error: unknown) => void;
  /** What a failure reads as. Default: the server's or the network's own words. */
  failure?: string | ((error: unknown) => string);
}

export interface Query<Data> {
  /** For the screen. A failed refresh keeps the last data and sets `refreshError`. */
  state: Loadable<Data>;
  data: Data | undefined;
  error: unknown;
  isRefreshing: boolean;
  /** Resolves once the new answer is in. Never rejects: a failure shows in `state`. */
  refresh: () => Promise<void>;
}

function toLoadable<Data>(data: Data | undefined, failure: string | undefined): Loadable<Data> {
  if (data !== undefined) return { status: 'ready', data, refreshError: failure };
  return failure === undefined ? { status: 'loading' } : { status: 'failed', message: failure };
}

/** Starts with the call's path, which is how `useRefresh` finds it. */
type CacheKey = [path: string, ...rest: unknown[]];

/** For data that takes more than one plain call to load. */
export function useCached<Data>(
  key: CacheKey | null,
  load: () => Promise<Data>,
  { failure = errorMessage, isGrowing, ...config }: QueryOptions,
): Query<Data> {
  const answer = useSWR<Data, unknown>(key, load, config);
  const { cache } = useSWRConfig();
  const { error, mutate } = answer;
  // After a failure, another search's or page's answer must not pass for this one's.
  const hasNoAnswer = error !== undefined && cache.get(unstable_serialize(key))?.data === undefined;
  const data = hasNoAnswer && !isGrowing ? undefined : answer.data;
  const describe = typeof failure === 'string' ? () => failure : failure;
  const message = error === undefined ? undefined : describe(error);
  return {
    data,
    error,
    state: useMemo(() => toLoadable(data, message), [data, message]),
    refresh: useCallback(async () => {
      await mutate();
    }, [mutate]),
    // SWR renders again only for what is read, so a page that ignores this is spared each poll.
    get isRefreshing() {
      return answer.isValidating;
    },
  };
}

/** `null` as the input waits, and reads as loading. */
export function useQuery<C extends Call>(
  call: C,
  input: CallInput<C> | null,
  options: QueryOptions = {},
): Query<CallAnswer<C>> {
  return useCached(
    input && [call.path, input],
    () => api.call(call, input as CallInput<C>),
    options,
  );
}

interface PagedQueryOptions<Item> extends QueryOptions {
  /** From 1. */
  page: number;
  pageSize: number;
  /** Stands in for the input's added filters on a server that sends the whole list. */
  matches?: (item: Item) => boolean;
}

/** One page of a list. The last page stays on screen while the next one loads. */
export function usePagedQuery<C extends PagedCall>(
  call: C,
  input: CallInput<C> | null,
  { page, pageSize, matches, ...options }: PagedQueryOptions<PagedItem<C>>,
): Query<Page<PagedItem<C>>> {
  const range = pageRange(page, pageSize);
  return useCached(
    input && [call.path, input, range],
    () => api.page(call, input as CallInput<C>, { ...range, matches }),
    { keepPreviousData: true, ...options },
  );
}

/** Every page of a list that is known to stay small. */
export function useWholeList<C extends PagedCall>(
  call: C,
  input: CallInput<C> | null,
  options: QueryOptions = {},
): Query<PagedItem<C>[]> {
  return useCached(
    input && [call.path, input, 'all'],
    () => api.all(call, input as CallInput<C>),
    options,
  );
}

/** Fetches again whatever is on screen from these calls, whichever input it was asked with. */
export function useRefresh(): (...calls: Call[]) => Promise<void> {
  const { mutate } = useSWRConfig();
  return useCallback(
    async (...calls) => {
      await mutate((key) => Array.isArray(key) && calls.some(({ path }) => path === key[0]));
    },
    [mutate],
  );
}
