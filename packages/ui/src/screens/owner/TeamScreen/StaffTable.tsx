import type { Staff } from '@regulars/domain/accounts';
import { formatCount } from '@regulars/domain/points';
import type { CashierTotals } from '@regulars/domain/reports';
import { Flag, KeyRound, Mail, Pencil, UserCheck, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Inline } from '../../../primitives/Inline/Inline';
import { Menu, type MenuItem } from '../../../primitives/Menu/Menu';
import { Table } from '../../../primitives/Table/Table';
import type { TableColumn } from '../../../primitives/Table/table-column';
import type { Tone } from '../../../theme/tones';
import { TwoLines } from '../TwoLines/TwoLines';
import { AWARD_COLUMNS, totalsOf, type AwardTotals } from './award-columns';
import { ROLE_LABELS, type StaffDialog, type StaffPlaces } from './staff-actions';

interface StaffTableProps {
  staff: readonly Staff[];
  totals: readonly CashierTotals[];
  places: StaffPlaces;
  onOpen: (dialog: StaffDialog) => void;
}

type Row = AwardTotals & { person: Staff };

function statusOf({ isActive, invitation }: Staff): { label: string; tone: Tone } {
  if (!isActive) return { label: 'Deactivated', tone: 'neutral' };
  if (!invitation) return { label: 'Active', tone: 'positive' };
  if (!invitation.expiresAt) return { label: 'Needs a new invitation', tone: 'caution' };
  return invitation.mail === 'failed'
    ? { label: 'Email failed', tone: 'critical' }
    : { label: 'Invited', tone: 'accent' };
}

function placesOf({ storeIds }: Staff, { stores }: StaffPlaces): string | undefined {
  if (storeIds.length > 1) return formatCount(storeIds.length, 'location');
  return stores.length > 1 ? stores.find(({ id }) => id === storeIds[0])?.name : undefined;
}

const columnsFor = (places: StaffPlaces): TableColumn<Row>[] => [
  {
    key: 'person',
    header: 'Person',
    isRowHeader: true,
    cell: ({ person }) => <TwoLines first={person.name} second={person.email} />,
  },
  {
    key: 'role',
    header: 'Role',
    cell: ({ person }) => (
      <TwoLines first={ROLE_LABELS[person.role]} second={placesOf(person, places)} />
    ),
  },
  {
    key: 'status',
    header: 'Status',
    whenStacked: 'aside',
    cell: ({ person, flags }) => (
      <Inline gap={1}>
        <Badge tone={statusOf(person).tone} hasDot>
          {statusOf(person).label}
        </Badge>
        {flags > 0 && (
          <Badge tone="caution" icon={Flag}>
            {formatCount(flags, 'flag')}
          </Badge>
        )}
      </Inline>
    ),
  },
  ...AWARD_COLUMNS.filter(({ key }) => key !== 'average'),
];

function actionsFor(staff: Staff, onOpen: StaffTableProps['onOpen']): MenuItem[] {
  const opens = (name: Exclude<StaffDialog['name'], 'add'>) => () => onOpen({ name, staff });
  if (!staff.isActive)
    return [{ label: 'Reactivate', icon: UserCheck, onPress: opens('reactivate') }];
  return [
    { label: 'Edit', icon: Pencil, onPress: opens('edit') },
    staff.invitation
      ? { label: 'Invite again', icon: Mail, onPress: opens('invite') }
      : { label: 'Reset password', icon: KeyRound, onPress: opens('password') },
    { label: 'Deactivate', icon: UserX, tone: 'critical', onPress: opens('deactivate') },
  ];
}

export function StaffTable({ staff, totals, places, onOpen }: StaffTableProps): ReactNode {
  return (
    <Table
      label="People"
      columns={columnsFor(places)}
      rows={staff.map((person) => ({ person, ...totalsOf(totals, person.id) }))}
      rowKey={({ person }) => person.id}
      rowActions={({ person }) =>
        person.isEditable && (
          <Menu label={`Actions for ${person.name}`} items={actionsFor(person, onOpen)} />
        )
      }
    />
  );
}
