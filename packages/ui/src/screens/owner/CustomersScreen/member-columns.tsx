import { formatBirthday } from '@regulars/domain/internal';
import type { Member, MemberFilter, MemberSort } from '@regulars/domain/members';
import { formatPhone } from '@regulars/domain/phone';
import { formatNumber } from '@regulars/domain/points';
import { daysBetween, formatDate, localDate } from '@regulars/domain/time';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './CustomersScreen.css';

export type MemberColumnKey = MemberSort | 'birthday' | 'expiry';
type Column = TableColumn<Member, MemberColumnKey>;

interface ColumnContext {
  filter: MemberFilter | undefined;
  sort: MemberSort;
  now: Date;
  timeZone: string | undefined;
  memberHref: (id: string) => string;
}

const RECENT_DAYS = 30;

/** Counts the store's days, so that last night's visit was yesterday and not today. */
export function formatLastVisit(moment: string | null, now: Date, timeZone?: string): string {
  if (moment === null) return 'No visits yet';
  const days = daysBetween(localDate(new Date(moment), timeZone), localDate(now, timeZone));
  if (days > RECENT_DAYS) return formatDate(moment, timeZone);
  if (days > 1) return `${days} days ago`;
  return days === 1 ? 'Yesterday' : 'Today';
}

/** The date that put a member on a filtered list. */
const FILTER_COLUMNS: Partial<Record<MemberFilter, Column>> = {
  birthday: {
    key: 'birthday',
    header: 'Birthday',
    isNoWrap: true,
    cell: ({ birthday }) => birthday && formatBirthday(birthday),
  },
  expiring: {
    key: 'expiry',
    header: 'Points expire',
    isNoWrap: true,
    cell: ({ pointsExpireOn }) => (
      <Text tone="caution">{pointsExpireOn && formatDate(pointsExpireOn)}</Text>
    ),
  },
};

export function memberColumns({
  filter,
  sort,
  now,
  timeZone,
  memberHref,
}: ColumnContext): Column[] {
  const filterColumn = filter && FILTER_COLUMNS[filter];
  return [
    {
      key: 'name',
      header: 'Customer',
      isRowHeader: true,
      isSortable: true,
      cell: ({ id, name, phoneNumber }) => (
        <Inline gap={3} isNoWrap align="center">
          <Avatar name={name} />
          <Stack gap={0} align="start" className={styles.identity}>
            <Link href={memberHref(id)} tone="neutral">
              {name}
            </Link>
            <Text size="sm" tone="secondary" weight="regular">
              {formatPhone(phoneNumber)}
            </Text>
          </Stack>
        </Inline>
      ),
    },
    ...(filterColumn ? [filterColumn] : []),
    {
      key: 'lastVisit',
      header: 'Last visit',
      isSortable: true,
      firstDirection: 'descending',
      isNoWrap: true,
      whenStacked: filter === 'lapsed' || sort === 'lastVisit' ? 'labeled' : 'hidden',
      cell: ({ lastVisitAt }) => (
        <Text tone={lastVisitAt ? 'primary' : 'muted'}>
          {formatLastVisit(lastVisitAt, now, timeZone)}
        </Text>
      ),
    },
    {
      key: 'joined',
      header: 'Joined',
      isSortable: true,
      firstDirection: 'descending',
      isNoWrap: true,
      whenStacked: 'hidden',
      cell: ({ createdAt }) => <Text tone="secondary">{formatDate(createdAt, timeZone)}</Text>,
    },
    {
      key: 'points',
      header: 'Points',
      align: 'end',
      isSortable: true,
      firstDirection: 'descending',
      whenStacked: 'aside',
      cell: ({ pointsBalance }) => (
        <Text weight="semibold" tone={pointsBalance < 0 ? 'critical' : 'primary'}>
          {formatNumber(pointsBalance)}
        </Text>
      ),
    },
  ];
}
