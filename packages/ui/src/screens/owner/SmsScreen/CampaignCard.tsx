import { formatCount, formatMoney, formatNumber } from '@regulars/domain/points';
import { RESULT_WINDOW_DAYS, type Campaign, type TextingStatus } from '@regulars/domain/texts';
import { formatDateTime } from '@regulars/domain/time';
import type { ReactNode } from 'react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Lift } from './HoldOut';
import { AUDIENCE_LABELS, formatOpening, REWARD_NOTICE_LABEL } from './labels';
import * as styles from './SmsScreen.css';

interface CampaignCardProps {
  campaign: Campaign;
  status: TextingStatus;
  onViewTexts: () => void;
  onCancel: () => void;
}

function StateBadge({
  campaign,
  status,
}: Pick<CampaignCardProps, 'campaign' | 'status'>): ReactNode {
  const { counts, waitingUntil, results } = campaign;
  if (waitingUntil) {
    return (
      <Badge tone="caution" hasDot>
        Waiting until {formatOpening(waitingUntil, status.timezone)}
      </Badge>
    );
  }
  if (counts.waiting > 0 && status.providerProblem)
    return (
      <Badge tone="critical" hasDot>
        {formatNumber(counts.waiting)} held up
      </Badge>
    );
  if (counts.waiting > 0)
    return (
      <Badge tone="caution" hasDot>
        {formatNumber(counts.waiting)} still to go
      </Badge>
    );
  if (counts.notSent === counts.total) return <Badge>Reached nobody</Badge>;
  if (counts.sent + counts.delivered === 0) return <Badge tone="caution">Unconfirmed</Badge>;
  return results.isFinal ? (
    <Badge>Final results</Badge>
  ) : (
    <Badge tone="positive" hasDot>
      Counting visits
    </Badge>
  );
}

function Figure({ label, value, note }: Record<'label' | 'value' | 'note', string>): ReactNode {
  return (
    <Stack gap={0}>
      <Text as="dt" size="sm" tone="secondary">
        {label}
      </Text>
      <Text as="dd" size="xl" weight="semibold" isTabular>
        {value}
      </Text>
      <Text as="dd" size="xs" tone="muted">
        {note}
      </Text>
    </Stack>
  );
}

function Delivery({ counts }: Pick<Campaign, 'counts'>): ReactNode {
  const { delivered, sent, unconfirmed = 0, notSent } = counts;
  const parts = [
    [delivered, 'delivered', 'positive'],
    [sent, 'sent', 'neutral'],
    [unconfirmed, 'unconfirmed', 'caution'],
    [notSent, 'failed or cancelled', 'critical'],
  ] as const;
  if (counts.waiting === counts.total) return null;
  return (
    <Inline gap={2}>
      {parts.map(
        ([count, label, tone]) =>
          count > 0 && (
            <Badge
              key={label}
              tone={tone}
              variant="outline"
            >{`${formatNumber(count)} ${label}`}</Badge>
          ),
      )}
    </Inline>
  );
}

function Results({ campaign, status }: Pick<CampaignCardProps, 'campaign' | 'status'>): ReactNode {
  const { counts, results } = campaign;
  const reached = counts.sent + counts.delivered;
  if (reached === 0) return null;
  const window = `within ${RESULT_WINDOW_DAYS} days`;

  return (
    <dl className={styles.results}>
      <Figure
        label={status.provider === 'demo' ? 'In the demo outbox' : 'Texted'}
        value={formatNumber(reached)}
        note={`of ${formatNumber(counts.total)}`}
      />
      <Figure
        label="Came in"
        value={formatNumber(results.visitors)}
        note={`${Math.round((results.visitors / reached) * 100)}% of them`}
      />
      <Figure label="Visits" value={formatNumber(results.visits)} note={window} />
      <Figure label="Spend" value={formatMoney(results.spend)} note={window} />
    </dl>
  );
}

export function CampaignCard({
  campaign,
  status,
  onViewTexts,
  onCancel,
}: CampaignCardProps): ReactNode {
  return (
    <Card as="li">
      <Stack gap={4}>
        <Inline gap={2} justify="between" align="start">
          <Stack gap={0}>
            <Heading level={2} size="md">
              {campaign.isRewardNotice ? REWARD_NOTICE_LABEL : AUDIENCE_LABELS[campaign.audience]}
            </Heading>
            <Text size="sm" tone="secondary">
              {formatDateTime(campaign.createdAt, status.timezone)} ·{' '}
              {formatCount(campaign.counts.total, 'text')}
            </Text>
          </Stack>
          <StateBadge campaign={campaign} status={status} />
        </Inline>
        <Text as="p" className={styles.message}>
          {campaign.message}
        </Text>
        <Delivery counts={campaign.counts} />
        <Results campaign={campaign} status={status} />
        <Lift {...campaign} />
        <Inline gap={2}>
          <Button variant="outline" size="sm" onPress={onViewTexts}>
            View texts
          </Button>
          {campaign.counts.waiting > 0 && (
            <Button variant="ghost" tone="critical" size="sm" onPress={onCancel}>
              Cancel campaign
            </Button>
          )}
        </Inline>
      </Stack>
    </Card>
  );
}
