import type { Cashier } from '@regulars/domain/accounts';
import type { CashierTotals } from '@regulars/domain/reports';
import { Flag, KeyRound, Pencil, UserCheck, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStaffFormat, type StaffFormat } from '../../../loyalty/use-staff-format';
import {
  ownerCashiersMessages,
  type OwnerCashiersTexts,
} from '../../../messages/en/staff/owner-cashiers';
import { ownerTeamMessages, type OwnerTeamTexts } from '../../../messages/en/staff/owner-team';
import { useMessages } from '../../../messages/use-messages';
import { Badge } from '../../../primitives/Badge/Badge';
import { Inline } from '../../../primitives/Inline/Inline';
import { Menu, type MenuItem } from '../../../primitives/Menu/Menu';
import { Table } from '../../../primitives/Table/Table';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { awardColumnsIn, totalsOf, type AwardTotals } from '../TeamScreen/award-columns';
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

const columnsIn = (
  texts: OwnerCashiersTexts,
  teamTexts: OwnerTeamTexts,
  format: StaffFormat,
): TableColumn<Row>[] => [
  {
    key: 'cashier',
    header: texts.cashier,
    isRowHeader: true,
    cell: ({ cashier }) => <TwoLines first={cashier.name} second={cashier.email} />,
  },
  {
    key: 'status',
    header: texts.status,
    whenStacked: 'aside',
    cell: ({ cashier, flags }) => (
      <Inline gap={1}>
        {cashier.isActive ? (
          <Badge tone="positive" hasDot>
            {texts.active}
          </Badge>
        ) : (
          <Badge hasDot>{texts.deactivated}</Badge>
        )}
        {flags > 0 && (
          <Badge tone="caution" icon={Flag}>
            {texts.flagCount({ flags })}
          </Badge>
        )}
      </Inline>
    ),
  },
  ...awardColumnsIn(teamTexts, format),
];

export function CashiersTable({
  cashiers,
  totals,
  onOpen,
  onReactivate,
}: CashiersTableProps): ReactNode {
  const texts = useMessages(ownerCashiersMessages);
  const teamTexts = useMessages(ownerTeamMessages);
  const format = useStaffFormat();
  const rows = cashiers.map((cashier) => ({
    cashier,
    ...totalsOf(totals, cashier.id),
  }));

  const actionsFor = (cashier: Cashier): MenuItem[] => [
    { label: texts.edit, icon: Pencil, onPress: () => onOpen({ name: 'edit', cashier }) },
    {
      label: texts.resetPassword,
      icon: KeyRound,
      onPress: () => onOpen({ name: 'password', cashier }),
    },
    cashier.isActive
      ? {
          label: texts.deactivate,
          icon: UserX,
          tone: 'critical',
          onPress: () => onOpen({ name: 'deactivate', cashier }),
        }
      : { label: texts.reactivate, icon: UserCheck, onPress: () => onReactivate(cashier) },
  ];

  return (
    <Table
      label={texts.cashiers}
      columns={columnsIn(texts, teamTexts, format)}
      rows={rows}
      rowKey={({ cashier }) => cashier.id}
      rowActions={({ cashier }) => (
        <Menu label={texts.actionsFor({ name: cashier.name })} items={actionsFor(cashier)} />
      )}
    />
  );
}
