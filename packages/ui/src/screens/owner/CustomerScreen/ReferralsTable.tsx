import type { Referral } from '@regulars/domain/members';
import { formatNumber } from '@regulars/domain/points';
import { formatDate } from '@regulars/domain/time';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import { Link } from '../../../primitives/Link/Link';
import { PagedTable, type PagedList } from '../PagedTable/PagedTable';

interface ReferralsTableProps {
  list: PagedList<Referral>;
  referralCode: string;
  memberHref: (id: string) => string;
  timeZone: string | undefined;
}

export function ReferralsTable(props: ReferralsTableProps): ReactNode {
  const { list, referralCode, memberHref, timeZone } = props;
  return (
    <PagedTable
      label="Referrals"
      list={list}
      rowKey={({ id }) => id}
      columns={[
        {
          key: 'name',
          header: 'Friend',
          isRowHeader: true,
          cell: ({ id, name }) => (
            <Link href={memberHref(id)} tone="neutral">
              {name}
            </Link>
          ),
        },
        {
          key: 'joined',
          header: 'Joined',
          isNoWrap: true,
          cell: ({ createdAt }) => formatDate(createdAt, timeZone),
        },
        {
          key: 'points',
          header: 'Points brought in',
          align: 'end',
          cell: ({ pointsEarned }) => formatNumber(pointsEarned),
        },
      ]}
      emptyState={
        <EmptyState
          size="sm"
          icon={UserPlus}
          title="No referrals yet"
          description={`Friends who join with the code ${referralCode} will be listed here.`}
        />
      }
    />
  );
}
