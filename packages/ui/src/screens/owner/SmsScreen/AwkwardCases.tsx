import { formatCount } from '@regulars/domain/points';
import {
  composeText,
  measureText,
  templateProblem,
  type TextAddressee,
} from '@regulars/domain/texts';
import type { ReactNode } from 'react';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

const CASES: Record<string, TextAddressee> = {
  'No name and no points': { name: '', points: 0 },
  'An accent and one point': { name: 'Inês', points: 1 },
};

/** How a text with placeholders reads for the members whom its writer is least likely to have in mind. */
export function AwkwardCases({
  message,
  storeName,
}: {
  message: string;
  storeName: string;
}): ReactNode {
  if (!message.includes('{') || templateProblem(message)) return null;
  return (
    <Stack as="dl" gap={2}>
      {Object.entries(CASES).map(([label, addressee]) => {
        const text = composeText(message, storeName, addressee);
        return (
          <div key={label}>
            <Text as="dt" size="xs" weight="medium">
              {label} · {formatCount(measureText(text).segments, 'segment')}
            </Text>
            <Text as="dd" size="sm" tone="secondary">
              {text}
            </Text>
          </div>
        );
      })}
    </Stack>
  );
}
