import {
  RECENT_ACTIVITY_DAYS,
  type ActivityType,
  type RecentActivity,
} from '@regulars/domain/accounts';
import { formatPhone } from '@regulars/domain/phone';
import { Activity, Gift, Megaphone, ShoppingBag, UserPlus, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStaffFormat } from '../../../loyalty/use-staff-format';
import { ownerDashboardMessages } from '../../../messages/en/staff/owner-dashboard';
import { useMessages } from '../../../messages/use-messages';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import { Section } from '../../../patterns/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { ToneIcon } from '../../../primitives/ToneIcon/ToneIcon';
import type { Tone } from '../../../theme/tones';
import * as styles from './DashboardScreen.css';

interface Look {
  icon: LucideIcon;
  tone: Tone;
}

const LOOKS = new Map<string, Look>(
  Object.entries({
    purchase: { icon: ShoppingBag, tone: 'neutral' },
    redemption: { icon: Gift, tone: 'accent' },
    promotion: { icon: Megaphone, tone: 'caution' },
    new_customer: { icon: UserPlus, tone: 'positive' },
  } satisfies Record<ActivityType, Look>),
);

const OTHER: Look = { icon: Activity, tone: 'neutral' };

interface RecentActivityCardProps {
  /** Missing while it loads. */
  activity: readonly RecentActivity[] | undefined;
  now: Date;
}

export function RecentActivityCard({ activity, now }: RecentActivityCardProps): ReactNode {
  const texts = useMessages(ownerDashboardMessages);
  return (
    <Card>
      <Section
        title={texts.recentActivity}
        description={texts.lastDays({ days: RECENT_ACTIVITY_DAYS })}
      >
        {!activity && <Skeleton variant="block" height="20rem" />}
        {activity?.length === 0 && (
          <EmptyState
            size="sm"
            icon={Activity}
            title={texts.noRecentActivity}
            description={texts.noRecentActivityDescription}
          />
        )}
        {activity && activity.length > 0 && (
          <Stack as="ul" gap={0}>
            {activity.map((item, index) => (
              <ActivityRow key={index} item={item} now={now} />
            ))}
          </Stack>
        )}
      </Section>
    </Card>
  );
}

function ActivityRow({ item, now }: { item: RecentActivity; now: Date }): ReactNode {
  const texts = useMessages(ownerDashboardMessages);
  const format = useStaffFormat();
  const { type, details, customerName, customerPhone, timestamp } = item;
  return (
    <Inline as="li" gap={3} isNoWrap align="center" className={styles.activity}>
      <ToneIcon variant="disc" {...(LOOKS.get(type) ?? OTHER)} />
      <div className={styles.grow}>
        <Inline gap={3} isNoWrap align="baseline">
          <p className={styles.grow}>
            <Text weight="medium">{customerName ?? texts.unknown}</Text>{' '}
            {customerPhone && (
              <Text size="xs" tone="muted" isTabular className={styles.phone}>
                {formatPhone(customerPhone)}
              </Text>
            )}
          </p>
          <Text size="xs" tone="muted" className={styles.fixed}>
            {format.timeAgo(timestamp, now)}
          </Text>
        </Inline>
        <Text as="p" size="sm" tone="secondary">
          {details ?? type.replaceAll('_', ' ')}
        </Text>
      </div>
    </Inline>
  );
}
