import type { Cashier } from '@regulars/domain/accounts';
import { formatCount } from '@regulars/domain/points';
import type { CashierTotals } from '@regulars/domain/reports';
import { Flag, KeyRound, Pencil, UserCheck, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Inline } from '../../../primitives/Inline/Inline';
import { Menu, type MenuItem } from '../../../primitives/Menu/Menu';
import { Table } from '../../../primitives/Table/Table';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { AWARD_COLUMNS, totalsOf, type AwardTotals } from '../TeamScreen/award-columns';
import { TwoLines } from '../TwoLines/TwoLines';

export interface CashierDialog {
  name: 'edit' | 'password' | 'deactivate';
  cashier: Cashier;
}

interface CashiersTableProps {
  cashiers: readonly Cashier[];
  totals: readonly CashierTotals[];
  onOpen: (dialog: CashierDialog) => void;
  onReactivate: (cashier: Cashier) => void;
}

type Row = AwardTotals & { cashier: Cashier };

const COLUMNS: TableColumn<Row>[] = [
  {
    key: 'cashier',
    header: 'Cashier',
    isRowHeader: true,
    cell: ({ cashier }) => <TwoLines first={cashier.name} second={cashier.email} />,
  },
  {
    key: 'status',
    header: 'Status',
    whenStacked: 'aside',
    cell: ({ cashier, flags }) => (
      <Inline gap={1}>
        {cashier.isActive ? (
          <Badge tone="positive" hasDot>
            Active
          </Badge>
        ) : (
          <Badge hasDot>Deactivated</Badge>
        )}
        {flags > 0 && (
          <Badge tone="caution" icon={Flag}>
            {formatCount(flags, 'flag')}
          </Badge>
        )}
      </Inline>
    ),
  },
  ...AWARD_COLUMNS,
];

export function CashiersTable({
  cashiers,
  totals,
  onOpen,
  onReactivate,
}: CashiersTableProps): ReactNode {
  const rows = cashiers.map((cashier) => ({
    cashier,
    ...totalsOf(totals, cashier.id),
  }));

  const actionsFor = (cashier: Cashier): MenuItem[] => [
    { label: 'Edit', icon: Pencil, onPress: () => onOpen({ name: 'edit', cashier }) },
    {
      label: 'Reset password',
      icon: KeyRound,
      onPress: () => onOpen({ name: 'password', cashier }),
    },
    cashier.isActive
      ? {
          label: 'Deactivate',
          icon: UserX,
          tone: 'critical',
          onPress: () => onOpen({ name: 'deactivate', cashier }),
        }
      : { label: 'Reactivate', icon: UserCheck, onPress: () => onReactivate(cashier) },
  ];

  return (
    <Table
      label="Cashiers"
      columns={COLUMNS}
      rows={rows}
      rowKey={({ cashier }) => cashier.id}
      rowActions={({ cashier }) => (
        <Menu label={`Actions for ${cashier.name}`} items={actionsFor(cashier)} />
      )}
    />
  );
}
