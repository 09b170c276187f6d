import { formatBirthday } from '@regulars/domain/internal';
import type { MemberDetail } from '@regulars/domain/members';
import { formatMoney, formatNumber } from '@regulars/domain/points';
import { formatDate } from '@regulars/domain/time';
import type { ReactNode } from 'react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Card } from '../../../primitives/Card/Card';
import { DescriptionList } from '../../../primitives/DescriptionList/DescriptionList';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { formatLastVisit } from '../CustomersScreen/member-columns';
import * as styles from './CustomerScreen.css';

interface MemberSummaryProps {
  member: MemberDetail;
  memberHref: (id: string) => string;
  now: Date;
  timeZone: string | undefined;
}

const LARGE_TYPE_LIMIT = 10_000_000;

function balanceNote({ pointsBalance, pointsExpireOn }: MemberDetail): string | undefined {
  if (pointsBalance < 0) return 'New points fill this gap first';
  if (pointsBalance === 0 || pointsExpireOn === null) return undefined;
  return `Good through ${formatDate(pointsExpireOn)}`;
}

export function MemberSummary({
  member,
  memberHref,
  now,
  timeZone,
}: MemberSummaryProps): ReactNode {
  const { pointsBalance, birthday, referredBy, smsConsent } = member;
  const note = balanceNote(member);
  return (
    <Card as="section" aria-label="Summary" className={styles.summary}>
      <Stack gap={2} className={styles.balanceBlock}>
        <Text size="sm" tone="secondary" weight="medium">
          Points balance
        </Text>
        <Text
          size={Math.abs(pointsBalance) < LARGE_TYPE_LIMIT ? '4xl' : '2xl'}
          weight="bold"
          tone={pointsBalance < 0 ? 'critical' : 'accent'}
          isTabular
          className={styles.balance}
        >
          {formatNumber(pointsBalance)}
        </Text>
        {note && (
          <Text size="sm" tone="secondary">
            {note}
          </Text>
        )}
      </Stack>
      <DescriptionList
        layout="grid"
        className={styles.details}
        items={[
          { label: 'Last visit', value: formatLastVisit(member.lastVisitAt, now, timeZone) },
          { label: 'Total spent', value: formatMoney(member.totalSpent) },
          { label: 'Tier', value: member.standing?.tier?.name },
          { label: 'Birthday', value: birthday ? formatBirthday(birthday) : 'Not set' },
          {
            label: 'Texts',
            value: (
              <Badge tone={smsConsent ? 'positive' : 'neutral'}>
                {smsConsent ? 'Agreed' : 'Not agreed'}
              </Badge>
            ),
          },
          { label: 'Referral code', value: <Text isMono>{member.referralCode}</Text> },
          {
            label: 'Referred by',
            value: referredBy && <Link href={memberHref(referredBy.id)}>{referredBy.name}</Link>,
          },
        ]}
      />
    </Card>
  );
}
