import type { Page } from '@regulars/domain/pagination';
import { formatPhone } from '@regulars/domain/phone';
import type { TextingStatus, TextMessage } from '@regulars/domain/texts';
import { formatDateTime } from '@regulars/domain/time';
import { MessagesSquare, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Pagination } from '../../../patterns/Pagination/Pagination';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Chips } from '../../../primitives/Chips/Chips';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import type { Paging } from './Campaigns';
import { formatOpening, STATUS_BADGES } from './labels';
import { ReplyActions, type ReplyHandlers } from './ReplyActions';
import * as styles from './SmsScreen.css';

const FILTERS = [
  { value: 'all', label: 'All' },
  { value: 'replies', label: 'Replies' },
  { value: 'problems', label: 'Problems' },
] as const;

type Filter = (typeof FILTERS)[number]['value'];

const EMPTY: Record<Filter, { title: string; description: string }> = {
  all: {
    title: 'No texts yet',
    description: 'Every text and reply is listed here, with how its delivery went.',
  },
  replies: { title: 'No replies', description: 'What customers text back appears here.' },
  problems: {
    title: 'No problems',
    description: 'A text that does not arrive is listed here, with the reason.',
  },
};

export interface MessageLog {
  list: Loadable<Page<TextMessage>>;
  paging: Paging;
  show: Filter;
  onShowChange: (show: Filter) => void;
  /** Present while the log is narrowed to one campaign. */
  onShowAllCampaigns?: () => void;
}

interface TextLogProps extends MessageLog, ReplyHandlers {
  status: TextingStatus;
  onRetry: () => void;
}

export function LogEntry({
  message,
  timeZone,
  ...handlers
}: ReplyHandlers & { message: TextMessage; timeZone: string }): ReactNode {
  const { label, tone } = STATUS_BADGES[message.status];
  const { waitingUntil, detail, phone } = message;
  const note = waitingUntil ? `Goes out ${formatOpening(waitingUntil, timeZone)}.` : detail;

  return (
    <li className={styles.logEntry}>
      <Stack gap={0} className={styles.logWho}>
        <Text size="sm" weight="semibold" isTruncated>
          {message.customerName}
        </Text>
        {phone && (
          <Text size="sm" tone="secondary" isTabular>
            {formatPhone(phone)}
          </Text>
        )}
      </Stack>
      <Stack gap={1} className={styles.logText}>
        <Text as="p" size="sm" className={styles.message}>
          {message.body}
        </Text>
        {note && (
          <Text as="p" size="xs" weight="medium" tone={tone === 'accent' ? 'secondary' : tone}>
            {note}
          </Text>
        )}
        <ReplyActions message={message} {...handlers} />
      </Stack>
      <Stack gap={1} align="end" className={styles.logState}>
        <Badge tone={tone} size="sm">
          {label}
        </Badge>
        <Text size="xs" tone="muted">
          {formatDateTime(message.createdAt, timeZone)}
        </Text>
      </Stack>
    </li>
  );
}

export function TextLog(props: TextLogProps): ReactNode {
  const { list, paging, show, onShowChange, onShowAllCampaigns, status, onRetry } = props;

  return (
    <Stack gap={4}>
      <Inline gap={3} justify="between" align="center">
        <Chips label="Show" options={FILTERS} value={show} onChange={onShowChange} />
        {onShowAllCampaigns && (
          <Button variant="soft" size="sm" endIcon={X} onPress={onShowAllCampaigns}>
            One campaign only
          </Button>
        )}
      </Inline>
      <Loaded value={list} onRetry={onRetry}>
        {({ items, total }) => (
          <>
            <Card padding="none">
              {total === 0 ? (
                <EmptyState icon={MessagesSquare} {...EMPTY[show]} />
              ) : (
                <Stack as="ul" gap={0}>
                  {items.map((message) => (
                    <LogEntry
                      key={message.id}
                      message={message}
                      timeZone={status.timezone}
                      onOptOut={props.onOptOut}
                      onKeep={props.onKeep}
                    />
                  ))}
                </Stack>
              )}
            </Card>
            <Pagination {...paging} total={total} hasSummary />
          </>
        )}
      </Loaded>
    </Stack>
  );
}
