import type { ReactNode } from 'react';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './CardScreen.css';

export function Row({
  title,
  detail,
  children,
}: {
  title: string;
  detail: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li className={styles.row}>
      <Stack gap={0}>
        <Text weight="semibold">{title}</Text>
        <Text size="sm" tone="secondary">
          {detail}
        </Text>
      </Stack>
      {children}
    </li>
  );
}
