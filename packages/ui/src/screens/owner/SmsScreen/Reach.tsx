import { formatCount, formatNumber } from '@regulars/domain/points';
import type { AudiencePreview } from '@regulars/domain/texts';
import type { ReactNode } from 'react';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { LEFT_OUT_LABELS } from './labels';
import * as styles from './SmsScreen.css';

/** Who gets a text, and who is left out and why. */
export function Reach({ recipientCount, leftOut }: AudiencePreview): ReactNode {
  const leftOutCount = leftOut.reduce((sum, { count }) => sum + count, 0);
  const nobody = recipientCount === 0 ? 'No customers match this choice.' : 'Nobody is left out.';

  return (
    <Stack gap={1}>
      <Heading level={2} size="lg">
        {recipientCount === 0 ? 'Nobody' : formatCount(recipientCount, 'customer')} will get this
        text
      </Heading>
      <Text as="p" size="sm" tone="secondary">
        {leftOutCount === 0 ? nobody : `${formatNumber(leftOutCount)} left out:`}
      </Text>
      {leftOutCount > 0 && (
        <Stack as="ul" gap={0}>
          {leftOut.map(({ reason, count, names }) => (
            <Inline as="li" key={reason} gap={4} isNoWrap align="start" className={styles.row}>
              <Stack gap={0} className={styles.grow}>
                <Text size="sm" weight="medium">
                  {LEFT_OUT_LABELS[reason]}
                </Text>
                <Text size="sm" tone="secondary" className={styles.message}>
                  {names.join(', ')}
                  {count > names.length && ` and ${formatNumber(count - names.length)} more`}
                </Text>
              </Stack>
              <Text size="sm" weight="semibold" isTabular>
                {formatNumber(count)}
              </Text>
            </Inline>
          ))}
        </Stack>
      )}
    </Stack>
  );
}
