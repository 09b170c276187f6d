import type { ReactNode } from 'react';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

export function Greeting({ title, line }: { title: string; line?: string | false }): ReactNode {
  return (
    <Stack gap={2}>
      <Heading level={1} size="4xl">
        {title}
      </Heading>
      {line && (
        <Text as="p" size="lg">
          {line}
        </Text>
      )}
    </Stack>
  );
}
