import type { Cashier } from '@regulars/domain/accounts';
import { formatCount, formatMoney, formatNumber } from '@regulars/domain/points';
import type { CashierTotals } from '@regulars/domain/reports';
import { Flag, KeyRound, Pencil, UserCheck, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Inline } from '../../../primitives/Inline/Inline';
import { Menu, type MenuItem } from '../../../primitives/Menu/Menu';
import { Table } from '../../../primitives/Table/Table';
import type { TableColumn } from '../../../primitives/Table/table-column';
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

type Row = Omit<CashierTotals, 'cashierId'> & { cashier: Cashier };

const NO_TOTALS = { awards: 0, sales: 0, refunded: 0, flags: 0 };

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
  { key: 'awards', header: 'Awards', align: 'end', cell: ({ awards }) => formatNumber(awards) },
  { key: 'sales', header: 'Sales', align: 'end', cell: ({ sales }) => formatMoney(sales) },
  {
    key: 'average',
    whenStacked: 'hidden',
    header: 'Average',
    align: 'end',
    cell: ({ sales, awards }) => formatMoney(awards && sales / awards),
  },
  {
    key: 'refunded',
    header: 'Refunded',
    align: 'end',
    cell: ({ refunded }) => formatMoney(refunded),
  },
];

export function CashiersTable({
  cashiers,
  totals,
  onOpen,
  onReactivate,
}: CashiersTableProps): ReactNode {
  const rows = cashiers.map((cashier) => ({
    cashier,
    ...(totals.find(({ cashierId }) => cashierId === cashier.id) ?? NO_TOTALS),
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
