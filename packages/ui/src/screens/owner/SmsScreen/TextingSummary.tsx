import { formatCount, formatNumber } from '@regulars/domain/points';
import { PERMITTED_HOURS, textsLeft, type TextingStatus } from '@regulars/domain/texts';
import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { Banner } from '../../../primitives/Banner/Banner';
import { Card } from '../../../primitives/Card/Card';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Progress } from '../../../primitives/Progress/Progress';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { formatOpening } from './labels';
import * as styles from './SmsScreen.css';

const NEARLY_USED = 0.9;

interface TextingSummaryProps {
  status: TextingStatus;
  connectionsHref: string;
}

function ProviderNotice({ status, connectionsHref }: TextingSummaryProps): ReactNode {
  const link = <Link href={connectionsHref}>See connections</Link>;
  if (status.provider === 'demo') {
    return (
      <Banner tone="neutral" icon={FlaskConical} title="Demo outbox">
        No text leaves this demo. Read what would have been sent under Outbox.
      </Banner>
    );
  }
  if (!status.provider) {
    return (
      <Banner tone="caution" title="Texts cannot be sent yet">
        This store has no HighLevel connection, and this server has no Twilio account. {link}
      </Banner>
    );
  }
  return (
    status.providerProblem && (
      <Banner tone="critical" title="Texts are held up">
        {status.providerProblem} {link}
      </Banner>
    )
  );
}

function Item({
  label,
  value,
  children,
}: {
  label: string;
  value: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack gap={1} className={styles.summaryItem}>
      <Inline gap={2} justify="between" align="baseline" className={styles.summaryHead}>
        <Text size="sm" tone="secondary">
          {label}
        </Text>
        <Text size="lg" weight="semibold" isTabular>
          {value}
        </Text>
      </Inline>
      {children}
    </Stack>
  );
}

export function TextingSummary(props: TextingSummaryProps): ReactNode {
  const { usage, subscribers, members, heldUntil, timezone } = props.status;
  const { used, limit } = usage;
  const nearlyUsedTone = textsLeft(usage) === 0 ? 'critical' : 'caution';

  return (
    <>
      <ProviderNotice {...props} />
      <Card className={styles.summary}>
        <Item
          label="Texts this month"
          value={
            limit === 0 ? formatNumber(used) : `${formatNumber(used)} of ${formatNumber(limit)}`
          }
        >
          {limit === 0 ? (
            <Text size="xs" tone="muted">
              Unlimited
            </Text>
          ) : (
            <Progress
              label="Monthly limit used"
              isLabelHidden
              size="sm"
              value={Math.min(used, limit)}
              max={limit}
              tone={used < limit * NEARLY_USED ? 'accent' : nearlyUsedTone}
              className={styles.usageBar}
            />
          )}
        </Item>
        <Item label="Subscribers" value={formatNumber(subscribers)}>
          <Text size="xs" tone="muted">
            Of {formatCount(members, 'member')}. Sign-up is at the kiosk.
          </Text>
        </Item>
        <Item
          label={heldUntil ? 'Texts wait until' : 'Texting hours'}
          value={heldUntil ? formatOpening(heldUntil, timezone) : 'Open now'}
        >
          <Text size="xs" tone="muted">
            {PERMITTED_HOURS}
          </Text>
        </Item>
      </Card>
    </>
  );
}
