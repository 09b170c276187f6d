import type { ImportRecord, ImportStatus } from '@regulars/domain/imports';
import { formatCount, formatNumber } from '@regulars/domain/points';
import { formatDateTime } from '@regulars/domain/time';
import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Section } from '../../../patterns/Section/Section';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Text } from '../../../primitives/Text/Text';
import type { Tone } from '../../../theme/tones';
import { PagedTable, type PagedList } from '../PagedTable/PagedTable';
import { TwoLines } from '../TwoLines/TwoLines';

interface ImportHistoryProps {
  list: PagedList<ImportRecord>;
  timeZone: string | undefined;
  onUndo: (id: string) => Promise<SubmitResult>;
}

const STATUSES: Record<ImportStatus, { label: string; tone: Tone }> = {
  running: { label: 'Importing', tone: 'accent' },
  finished: { label: 'Finished', tone: 'positive' },
  interrupted: { label: 'Interrupted', tone: 'caution' },
  undoing: { label: 'Undoing', tone: 'caution' },
  undone: { label: 'Undone', tone: 'neutral' },
};

function outcomeOf({
  status,
  imported,
  updated = 0,
  skipped,
  rejected,
  removed,
}: ImportRecord): string {
  if (status === 'undoing') return `${formatNumber(removed)} of ${formatNumber(imported)} removed`;
  const counts: Record<string, number> =
    status === 'undone'
      ? { removed, 'kept as active': imported - removed, 'changed back': updated }
      : { imported, updated, 'already known': skipped, rejected };
  const summary = Object.entries(counts)
    .filter(([, count], index) => index === 0 || count > 0)
    .map(([label, count]) => `${formatNumber(count)} ${label}`)
    .join(', ');
  return status === 'interrupted' ? `${summary}. Import the file again to finish.` : summary;
}

const canUndo = ({ status, imported, updated = 0 }: ImportRecord): boolean =>
  imported + updated > 0 && status !== 'running' && status !== 'undone';

function describeUndo({ imported, updated = 0 }: ImportRecord): string {
  const removal = `This removes the ${formatCount(imported, 'member')} it added, and their points. Anyone who has visited or been changed since stays, points and all.`;
  const reversal = `Its changes to ${formatCount(updated, 'earlier member')} are taken back, except for points that have been spent and details that you have edited.`;
  return [imported > 0 && removal, updated > 0 && reversal].filter(Boolean).join(' ');
}

const nameOf = ({ fileName }: ImportRecord): string => fileName ?? 'Unnamed file';

export function ImportHistory({ list, timeZone, onUndo }: ImportHistoryProps): ReactNode {
  const [undoing, setUndoing] = useState<ImportRecord>();
  if (list.rows.status === 'ready' && list.rows.data.total === 0) return null;

  return (
    <Section title="Past imports">
      <PagedTable
        label="Past imports"
        list={list}
        rowKey={({ id }) => id}
        loadingRowCount={2}
        columns={[
          {
            key: 'file',
            header: 'File',
            isRowHeader: true,
            cell: (record) => (
              <TwoLines
                first={nameOf(record)}
                second={`${formatDateTime(record.createdAt, timeZone)} · ${record.startedBy}`}
              />
            ),
          },
          {
            key: 'outcome',
            header: 'Members',
            whenStacked: 'bare',
            cell: (record) => <Text size="sm">{outcomeOf(record)}</Text>,
          },
          {
            key: 'status',
            header: 'Status',
            whenStacked: 'aside',
            isNoWrap: true,
            cell: ({ status }) => (
              <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>
            ),
          },
        ]}
        rowActions={(record) =>
          canUndo(record) && (
            <Button
              variant="outline"
              size="sm"
              aria-label={`Undo the import of ${nameOf(record)}`}
              onPress={() => setUndoing(record)}
            >
              Undo
            </Button>
          )
        }
      />
      {undoing && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setUndoing(undefined)}
          tone="critical"
          icon={Undo2}
          title="Undo this import?"
          description={describeUndo(undoing)}
          confirmLabel="Undo import"
          pendingLabel="Undoing..."
          onConfirm={() => onUndo(undoing.id)}
        />
      )}
    </Section>
  );
}
