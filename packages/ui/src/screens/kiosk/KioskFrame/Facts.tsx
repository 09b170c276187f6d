import type { ReactNode } from 'react';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './Facts.css';

/** Read-only details at the foot of the shopfront, by label. */
export function Facts({ facts }: { facts: Record<string, string> }): ReactNode {
  return (
    <dl className={styles.list}>
      {Object.entries(facts).map(([label, value]) => (
        <Stack key={label} gap={0}>
          <Text as="dt" size="sm">
            {label}
          </Text>
          <Text as="dd" size="lg" weight="semibold" isTabular>
            {value}
          </Text>
        </Stack>
      ))}
    </dl>
  );
}
