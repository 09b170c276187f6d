import type { CallInput, PagedCall, PagedItem } from '@regulars/domain/contract';
import type { PagedList } from '@regulars/ui/owner';
import { useState } from 'react';
import { usePagedQuery, type QueryOptions } from '../../../api/use-query';

/** A list within a page, whose place is not worth keeping in the URL. */
export function usePagedList<C extends PagedCall>(
  call: C,
  input: CallInput<C> | null,
  options: QueryOptions & { pageSize: number },
): PagedList<PagedItem<C>> {
  const [page, onPageChange] = useState(1);
  const { state, refresh } = usePagedQuery(call, input, { ...options, page });
  return {
    rows: state,
    page,
    pageSize: options.pageSize,
    onPageChange,
    onRetry: () => void refresh(),
  };
}
