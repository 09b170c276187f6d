import type { MemberEntry } from '@regulars/domain/members';
import {
  formatMoney,
  formatNumber,
  formatSigned,
  LEDGER_KIND_LABELS,
} from '@regulars/domain/points';
import { formatDateTime } from '@regulars/domain/time';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import { Badge } from '../../../primitives/Badge/Badge';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';
import { PagedTable, type PagedList } from '../PagedTable/PagedTable';
import { TwoLines } from '../TwoLines/TwoLines';

interface LedgerTableProps {
  list: PagedList<MemberEntry>;
  timeZone: string | undefined;
}

function Activity({ entry }: { entry: MemberEntry }): ReactNode {
  const { kind, amount, rewardName, reason, staffName, isFromMergedAccount, mergedAccount } = entry;
  const details = [
    amount != null && `${formatMoney(amount)} order`,
    rewardName,
    mergedAccount && `${isFromMergedAccount ? 'Out of' : 'From'} the account ${mergedAccount}`,
    reason,
    staffName && `by ${staffName}`,
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <TwoLines
      first={
        <Inline gap={2} align="center">
          {LEDGER_KIND_LABELS[kind]}
          {isFromMergedAccount && <Badge variant="outline">Earlier account</Badge>}
        </Inline>
      }
      second={details}
    />
  );
}

export function LedgerTable({ list, timeZone }: LedgerTableProps): ReactNode {
  return (
    <PagedTable
      label="Points history"
      list={list}
      rowKey={({ id }) => id}
      columns={[
        {
          key: 'activity',
          header: 'Activity',
          isRowHeader: true,
          cell: (entry) => <Activity entry={entry} />,
        },
        {
          key: 'date',
          header: 'Date',
          isNoWrap: true,
          cell: ({ createdAt }) => (
            <Text size="sm" tone="secondary">
              {formatDateTime(createdAt, timeZone)}
            </Text>
          ),
        },
        {
          key: 'points',
          header: 'Points',
          align: 'end',
          whenStacked: 'aside',
          cell: ({ points }) => (
            <Text weight="semibold" tone={points > 0 ? 'positive' : 'primary'}>
              {formatSigned(points)}
            </Text>
          ),
        },
        {
          key: 'balance',
          header: 'Balance',
          align: 'end',
          cell: ({ balanceAfter }) => (
            <Text tone={balanceAfter < 0 ? 'critical' : 'secondary'}>
              {formatNumber(balanceAfter)}
            </Text>
          ),
        },
      ]}
      emptyState={
        <EmptyState
          size="sm"
          icon={History}
          title="No points yet"
          description="Every purchase, reward and adjustment will be listed here."
        />
      }
    />
  );
}
