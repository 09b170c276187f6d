import { formatPhone } from '@regulars/domain/phone';
import { formatNumber } from '@regulars/domain/points';
import {
  redeemedOffer,
  type Redemption,
  type RedemptionStatus,
} from '@regulars/domain/redemptions';
import { formatDate, formatTime } from '@regulars/domain/time';
import { Eye, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { customerNameOf } from '../../../loyalty/CustomerName/customer-name';
import { RedemptionStatusBadge } from '../../../loyalty/RedemptionStatusBadge/RedemptionStatusBadge';
import { UndoLink } from '../../../loyalty/UndoLink/UndoLink';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Button } from '../../../primitives/Button/Button';
import { Menu } from '../../../primitives/Menu/Menu';
import { Stack } from '../../../primitives/Stack/Stack';
import { Table, type TableProps } from '../../../primitives/Table/Table';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { Text } from '../../../primitives/Text/Text';
import { TwoLines } from '../TwoLines/TwoLines';
import * as styles from './ActivitiesScreen.css';
import { summaryOf } from './redemption-words';

export interface RedemptionDialog {
  name: 'details' | 'edit' | 'delete';
  redemption: Redemption;
}

interface RowIntents {
  /** The one-click change under way. */
  changing: { id: string; status: RedemptionStatus } | undefined;
  onSetStatus: (redemption: Redemption, status: RedemptionStatus) => void;
  onOpen: (dialog: RedemptionDialog) => void;
  /** The row only keeps its place, or has just moved: it takes no press. */
  isFrozen: (redemption: Redemption) => boolean;
}

type UndoOf = (redemption: Redemption) => (() => Promise<SubmitResult>) | undefined;

type RedemptionsTableProps = RowIntents &
  Pick<TableProps<Redemption>, 'rows' | 'isLoading' | 'emptyState'> & {
    timeZone: string | undefined;
    undoOf: UndoOf;
  };

function columnsIn(timeZone: string | undefined, undoOf: UndoOf): TableColumn<Redemption>[] {
  return [
    {
      key: 'customer',
      header: 'Customer',
      isRowHeader: true,
      cell(row) {
        const onUndo = undoOf(row);
        const phone = row.customer?.phoneNumber && (
          <span className={styles.phone}>{formatPhone(row.customer.phoneNumber)}</span>
        );
        return (
          <TwoLines
            first={customerNameOf(row)}
            second={onUndo ? <UndoLink subject={summaryOf(row)} onUndo={onUndo} /> : phone}
          />
        );
      },
    },
    {
      key: 'reward',
      header: 'Reward',
      cell(row) {
        const { title, kind, value } = redeemedOffer(row);
        return <TwoLines first={title} second={kind === 'promotion' ? 'Promotion' : value} />;
      },
    },
    {
      key: 'points',
      header: 'Points Used',
      align: 'end',
      cell: (row) => formatNumber(row.pointsUsed),
    },
    {
      key: 'status',
      header: 'Status',
      isNoWrap: true,
      whenStacked: 'aside',
      cell: (row) => <RedemptionStatusBadge status={row.status} />,
    },
    {
      key: 'date',
      header: 'Date',
      isNoWrap: true,
      cell: ({ createdAt }) => (
        <TwoLines
          isJoinedOnPhone
          first={formatDate(createdAt, timeZone)}
          second={formatTime(createdAt, timeZone)}
        />
      ),
    },
  ];
}

export function RedemptionsTable({
  rows,
  isLoading,
  emptyState,
  timeZone,
  undoOf,
  ...intents
}: RedemptionsTableProps): ReactNode {
  return (
    <Stack gap={2}>
      <Table
        label="Redemptions"
        columns={columnsIn(timeZone, undoOf)}
        rows={rows}
        rowKey={(row) => row.id}
        rowActions={(row) => <RowActions redemption={row} {...intents} />}
        isLoading={isLoading}
        emptyState={emptyState}
      />
      {rows.some(({ status }) => status === 'completed' || status === 'redeemed') && (
        <Text as="p" size="sm" tone="secondary">
          Completed means handed over. Overnight it turns to Redeemed, and the customer can have
          that reward again. A promotion or a once-only reward stays Completed.
        </Text>
      )}
    </Stack>
  );
}

function RowActions({
  redemption,
  changing,
  onSetStatus,
  onOpen,
  isFrozen,
}: RowIntents & { redemption: Redemption }): ReactNode {
  const isReward = !redemption.promotion;
  const shared = { size: 'sm', 'aria-description': summaryOf(redemption) } as const;
  const opens = (name: RedemptionDialog['name']) => (): void => onOpen({ name, redemption });
  const setsStatus = (status: RedemptionStatus): { isPending: boolean; onPress: () => void } => ({
    isPending: changing?.id === redemption.id && changing.status === status,
    onPress: () => onSetStatus(redemption, status),
  });

  return (
    <div className={styles.actionGroup} inert={isFrozen(redemption)}>
      {isReward && redemption.status === 'pending' && (
        <div className={styles.decisions}>
          <Button {...shared} {...setsStatus('completed')} variant="soft" tone="accent">
            Complete
          </Button>
          <Button {...shared} {...setsStatus('cancelled')} variant="outline">
            Cancel
          </Button>
        </div>
      )}
      <Menu
        label={`Actions for ${summaryOf(redemption)}`}
        items={[
          { label: 'View details', icon: Eye, onPress: opens('details') },
          ...(isReward ? [{ label: 'Edit', icon: Pencil, onPress: opens('edit') }] : []),
          { label: 'Delete', icon: Trash2, tone: 'critical', onPress: opens('delete') },
        ]}
      />
    </div>
  );
}
