import type { ImportPreview } from '@regulars/domain/imports';
import { formatBirthday } from '@regulars/domain/internal';
import { formatPhone } from '@regulars/domain/phone';
import { formatNumber } from '@regulars/domain/points';
import type { ReactNode } from 'react';
import { Section } from '../../../patterns/Section/Section';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { Text } from '../../../primitives/Text/Text';
import { ShortTable } from './ShortTable';

type SavedMember = NonNullable<ImportPreview['members']>[number];

const COLUMNS: TableColumn<SavedMember>[] = [
  { key: 'name', header: 'Name', isRowHeader: true, cell: ({ name }) => name },
  { key: 'phone', header: 'Phone', isNoWrap: true, cell: ({ phone }) => formatPhone(phone) },
  {
    key: 'birthday',
    header: 'Birthday',
    isNoWrap: true,
    cell: ({ birthday }) =>
      birthday ? formatBirthday(birthday) : <Text tone="muted">Not set</Text>,
  },
  {
    key: 'points',
    header: 'Points',
    align: 'end',
    whenStacked: 'aside',
    isNoWrap: true,
    cell: ({ points, previousPoints = points }) => (
      <>
        {previousPoints !== points && <Text tone="muted">{formatNumber(previousPoints)} → </Text>}
        {formatNumber(points)}
      </>
    ),
  },
];

export function SavedMembers({
  members,
  total,
}: {
  members: SavedMember[];
  total: number;
}): ReactNode {
  if (members.length === 0) return null;
  const title = 'Members as they will be saved';
  return (
    <Section
      title={title}
      description={
        members.length < total &&
        `The first ${formatNumber(members.length)} of ${formatNumber(total)}.`
      }
    >
      <ShortTable label={title} rows={members} columns={COLUMNS} rowKey={({ phone }) => phone} />
    </Section>
  );
}
