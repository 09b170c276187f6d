import {
  formatMoney,
  formatSigned,
  LEDGER_KIND_LABELS,
  type LedgerEntry,
} from '@regulars/domain/points';
import type { HistoryItem, RedemptionStatus } from '@regulars/domain/redemptions';
import { formatDate, formatDateTime } from '@regulars/domain/time';
import { Gift, Minus, Plus, Tag, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Card } from '../../../primitives/Card/Card';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { ToneIcon } from '../../../primitives/ToneIcon/ToneIcon';
import type { Tone } from '../../../theme/tones';
import * as styles from './DashboardScreen.css';

const STATUSES: Record<RedemptionStatus, { label: string; tone: Tone }> = {
  pending: { label: 'Pending', tone: 'caution' },
  completed: { label: 'Redeemed', tone: 'positive' },
  redeemed: { label: 'Redeemed', tone: 'positive' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
};

interface RowProps {
  icon: LucideIcon;
  tone: Tone;
  title: string;
  detail: string;
  children: ReactNode;
}

function Row({ icon, tone, title, detail, children }: RowProps): ReactNode {
  return (
    <Card padding="sm" className={styles.historyRow}>
      <Inline gap={4} isNoWrap>
        <span className={styles.historyIcon}>
          <ToneIcon variant="disc" icon={icon} tone={tone} />
        </span>
        <Stack gap={0} className={styles.grow}>
          <Text weight="semibold">{title}</Text>
          <Text size="sm" tone="secondary">
            {detail}
          </Text>
        </Stack>
        <Stack gap={1} align="end" className={styles.fixed}>
          {children}
        </Stack>
      </Inline>
    </Card>
  );
}

interface DatedProps {
  timeZone: string | undefined;
}

export function RedemptionRow({ item, timeZone }: DatedProps & { item: HistoryItem }): ReactNode {
  const { label, tone } = STATUSES[item.status];
  const isReward = item.type === 'reward';
  return (
    <Row
      icon={isReward ? Gift : Tag}
      tone="accent"
      title={item.name}
      detail={`${isReward ? 'Reward' : 'Promotion'} · ${formatDate(item.redeemedAt, timeZone)}`}
    >
      {item.pointsUsed > 0 && (
        <Text weight="semibold" isTabular>
          {item.status === 'cancelled' ? (
            <s>{formatSigned(-item.pointsUsed)} pts</s>
          ) : (
            `${formatSigned(-item.pointsUsed)} pts`
          )}
        </Text>
      )}
      <Badge tone={tone}>{label}</Badge>
    </Row>
  );
}

export function PointsRow({ entry, timeZone }: DatedProps & { entry: LedgerEntry }): ReactNode {
  const tone = entry.points > 0 ? 'positive' : 'neutral';
  const cause = entry.rewardName ?? (entry.amount ? formatMoney(entry.amount) : undefined);
  return (
    <Row
      icon={entry.points < 0 ? Minus : Plus}
      tone={tone}
      title={[LEDGER_KIND_LABELS[entry.kind], cause].filter(Boolean).join(' · ')}
      detail={formatDateTime(entry.createdAt, timeZone)}
    >
      <Text size="lg" weight="bold" tone={tone} isTabular>
        {formatSigned(entry.points)} pts
      </Text>
    </Row>
  );
}
