import {
  describeAuditAction,
  describeAuditDetails,
  type AuditEntry,
  type AuditTopic,
} from '@regulars/domain/oversight';
import type { Page as ListPage } from '@regulars/domain/pagination';
import { formatDate, formatTime } from '@regulars/domain/time';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Page } from '../../../patterns/Page/Page';
import { Pagination } from '../../../patterns/Pagination/Pagination';
import { Badge } from '../../../primitives/Badge/Badge';
import { Select } from '../../../primitives/Select/Select';
import { Table } from '../../../primitives/Table/Table';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { Text } from '../../../primitives/Text/Text';
import type { Tone } from '../../../theme/tones';
import { DebouncedSearch } from '../parts/DebouncedSearch';
import { AUDIT_ENTRIES_PER_PAGE, type ListScreenProps, type ListView } from '../parts/list-view';
import { Toolbar } from '../parts/Toolbar';

export interface AuditLogView extends ListView {
  topic: AuditTopic | 'all';
}

export interface AuditLogScreenProps extends ListScreenProps<AuditLogView> {
  entries: Loadable<ListPage<AuditEntry>>;
}

const TOPICS: { value: AuditLogView['topic']; label: string }[] = [
  { value: 'all', label: 'Everything' },
  { value: 'stores', label: 'Stores' },
  { value: 'keys', label: 'Keys viewed' },
  { value: 'owners', label: 'Owners' },
  { value: 'groups', label: 'Groups' },
  { value: 'admins', label: 'Administrators' },
  { value: 'in-store', label: 'By store staff' },
];

function toneOf(action: string): Tone {
  if (/(deleted|removed|erased)$/.test(action)) return 'critical';
  if (/(viewed|reset|deactivated|exported)$/.test(action)) return 'caution';
  return /(created|activated)$/.test(action) ? 'positive' : 'neutral';
}

function WithNotes({ notes, children }: { notes: string[]; children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      {notes.map((note) => (
        <Text key={note} as="p" size="sm" tone="secondary">
          {note}
        </Text>
      ))}
    </>
  );
}

/** Enough to tell customers and orders apart, which the log does not name, and to search by. */
const SHORT_ID_LENGTH = 8;

const COLUMNS: TableColumn<AuditEntry>[] = [
  {
    key: 'when',
    header: 'When',
    isNoWrap: true,
    cell: ({ createdAt }) => (
      <WithNotes notes={[formatTime(createdAt)]}>{formatDate(createdAt)}</WithNotes>
    ),
  },
  {
    key: 'who',
    header: 'Who',
    cell: ({ actorName, actorRole, storeName }) => (
      <WithNotes notes={[storeName ? `${actorRole}, ${storeName}` : actorRole]}>
        {actorName}
      </WithNotes>
    ),
  },
  {
    key: 'action',
    header: 'Action',
    isRowHeader: true,
    isNoWrap: true,
    cell: ({ action }) => <Badge tone={toneOf(action)}>{describeAuditAction(action)}</Badge>,
  },
  {
    key: 'subject',
    header: 'Subject',
    cell: ({ targetLabel, targetId, storeName, details }) => (
      <WithNotes notes={describeAuditDetails(details)}>
        <span title={targetId ?? undefined}>
          {targetLabel ?? (targetId ? `ID ${targetId.slice(0, SHORT_ID_LENGTH)}` : storeName)}
        </span>
      </WithNotes>
    ),
  },
];

const TABLE = { label: 'Audit log', columns: COLUMNS, rowKey: ({ id }: AuditEntry) => id };

/** Who created, changed, deleted, transferred, reset or viewed the keys of what, and when. */
export function AuditLogScreen({
  entries,
  view,
  onViewChange,
  onRetry,
}: AuditLogScreenProps): ReactNode {
  const isNarrowed = view.query !== '' || view.topic !== 'all';

  return (
    <Page title="Audit Log" description="Who did what, and when. Entries cannot be edited.">
      <Toolbar
        results={entries}
        noun={['entry', 'entries']}
        search={
          <>
            <DebouncedSearch
              label="Search by person, subject or ID"
              value={view.query}
              onChange={(query) => onViewChange({ query })}
            />
            <Select
              label="Topic"
              isLabelHidden
              options={TOPICS}
              value={view.topic}
              onChange={(topic) => onViewChange({ topic })}
            />
          </>
        }
      />
      <Loaded
        value={entries}
        onRetry={onRetry}
        skeleton={<Table {...TABLE} rows={[]} isLoading loadingRowCount={8} />}
      >
        {({ items, total }) => (
          <>
            <Table
              {...TABLE}
              rows={items}
              emptyState={
                <EmptyState
                  icon={ScrollText}
                  title="No entries found"
                  description={
                    isNarrowed
                      ? 'Try another search or topic.'
                      : 'Changes to stores, owners, groups and administrators will appear here.'
                  }
                />
              }
            />
            <Pagination
              page={view.page}
              pageSize={AUDIT_ENTRIES_PER_PAGE}
              total={total}
              onChange={(page) => onViewChange({ page })}
              hasSummary
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}
