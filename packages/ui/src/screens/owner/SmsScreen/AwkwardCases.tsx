import {
  composeText,
  measureText,
  templateProblem,
  type TextAddressee,
} from '@regulars/domain/texts';
import type { ReactNode } from 'react';
import { ownerSmsMessages, type OwnerSmsTexts } from '../../../messages/en/staff/owner-sms';
import { useMessages } from '../../../messages/use-messages';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

const casesIn = (texts: OwnerSmsTexts): Record<string, TextAddressee> => ({
  [texts.noNameCase]: { name: '', points: 0 },
  [texts.accentCase]: { name: 'Inês', points: 1 },
});

/** How a text with placeholders reads for the members whom its writer is least likely to have in mind. */
export function AwkwardCases({
  message,
  storeName,
}: {
  message: string;
  storeName: string;
}): ReactNode {
  const texts = useMessages(ownerSmsMessages);
  if (!message.includes('{') || templateProblem(message)) return null;
  return (
    <Stack as="dl" gap={2}>
      {Object.entries(casesIn(texts)).map(([label, addressee]) => {
        const text = composeText(message, storeName, addressee);
        return (
          <div key={label}>
            <Text as="dt" size="xs" weight="medium">
              {label} · {texts.segmentCount({ segments: measureText(text).segments })}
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
