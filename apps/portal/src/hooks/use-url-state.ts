import { pageCount, type Page } from '@regulars/domain/pagination';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';

type UrlChange = Record<string, string | number | undefined>;

export interface UrlState {
  /** From 1. */
  page: number;
  text: (name: string) => string;
  /** The parameter, if it is one of `values`. */
  choice: <Value extends string>(name: string, values: readonly Value[]) => Value | undefined;
  /** Returns to the first page unless the change names one. Typing should `replace`. */
  update: (change: UrlChange, options?: { replace?: boolean }) => void;
}

/** A list's search, filters and page, kept in the URL so that Back and shared links work. */
export function useUrlState(): UrlState {
  const [params, setParams] = useSearchParams();
  const page = Number(params.get('page'));
  return {
    page: Number.isSafeInteger(page) && page > 1 ? page : 1,
    text: (name) => params.get(name) ?? '',
    choice: (name, values) => values.find((value) => value === params.get(name)),
    update(change, options) {
      // The router's copy lags while a navigation renders, and a second change would undo the first.
      const next = new URLSearchParams(window.location.search);
      next.delete('page');
      for (const [name, value] of Object.entries(change)) {
        const isDefault = !value || (name === 'page' && value === 1);
        if (isDefault) next.delete(name);
        else next.set(name, String(value));
      }
      setParams(next, options);
    },
  };
}

/** Steps back from a page past the end, as after deleting the only record on the last one. */
export function useLastPageFallback(data: Page<unknown> | undefined, pageSize: number): void {
  const url = useUrlState();
  const lastPage =
    data?.items.length === 0 && data.total > 0 ? pageCount(data.total, pageSize) : Infinity;
  useEffect(() => {
    if (url.page > lastPage) url.update({ page: lastPage }, { replace: true });
  }, [url, lastPage]);
}
