import type { ReactNode } from 'react';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './TwoLines.css';

interface TwoLinesProps {
  first: ReactNode;
  second: ReactNode;
  /** Puts two short lines side by side on a phone, where rows are tall already. */
  isJoinedOnPhone?: boolean;
}

/** A table cell's value, over a quieter detail. */
export function TwoLines({ first, second, isJoinedOnPhone }: TwoLinesProps): ReactNode {
  return (
    <div className={isJoinedOnPhone ? styles.joined : undefined}>
      <div>{first}</div>
      {second && (
        <Text as="div" size="xs" tone="muted" weight="regular">
          {second}
        </Text>
      )}
    </div>
  );
}
