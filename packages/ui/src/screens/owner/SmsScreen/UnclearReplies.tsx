import { formatNumber } from '@regulars/domain/points';
import type { TextingStatus, TextMessage } from '@regulars/domain/texts';
import type { ReactNode } from 'react';
import { Section } from '../../../patterns/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { Stack } from '../../../primitives/Stack/Stack';
import type { ReplyHandlers } from './ReplyActions';
import { LogEntry } from './TextLog';

interface UnclearRepliesProps extends ReplyHandlers {
  replies: TextMessage[];
  status: TextingStatus;
}

export function UnclearReplies({ replies, status, ...handlers }: UnclearRepliesProps): ReactNode {
  if (replies.length === 0) return null;
  const count = Math.max(status.unclearReplies ?? 0, replies.length);
  return (
    <Section
      title={`Replies to check (${formatNumber(count)})`}
      description="These members still get texts, but may have meant to stop them."
    >
      <Card padding="none">
        <Stack as="ul" gap={0}>
          {replies.map((reply) => (
            <LogEntry key={reply.id} message={reply} timeZone={status.timezone} {...handlers} />
          ))}
        </Stack>
      </Card>
    </Section>
  );
}
