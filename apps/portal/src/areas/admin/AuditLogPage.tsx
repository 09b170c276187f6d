import { listAuditLog } from '@regulars/domain/contract';
import { AUDIT_TOPICS } from '@regulars/domain/oversight';
import { AUDIT_ENTRIES_PER_PAGE, AuditLogScreen } from '@regulars/ui/admin';
import type { ReactNode } from 'react';
import { usePagedQuery } from '../../api/use-query';
import { useLastPageFallback } from '../../hooks/use-url-state';
import { useListView } from './use-list-view';

export function AuditLogPage(): ReactNode {
  const { view, onViewChange } = useListView({ topic: ['all', ...AUDIT_TOPICS] });
  const query = { search: view.query, topic: view.topic === 'all' ? undefined : view.topic };
  const entries = usePagedQuery(
    listAuditLog,
    { query },
    { page: view.page, pageSize: AUDIT_ENTRIES_PER_PAGE },
  );
  useLastPageFallback(entries.data, AUDIT_ENTRIES_PER_PAGE);

  return (
    <AuditLogScreen
      entries={entries.state}
      view={view}
      onViewChange={onViewChange}
      onRetry={() => void entries.refresh()}
    />
  );
}
