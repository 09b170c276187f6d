import type { ReactNode } from 'react';
import { Text } from '../../../primitives/Text/Text';

/** A table cell's value, over a quieter detail. */
export function TwoLines({ first, second }: { first: ReactNode; second: ReactNode }): ReactNode {
  return (
    <div>
      <div>{first}</div>
      {second && (
        <Text as="div" size="xs" tone="muted" weight="regular">
          {second}
        </Text>
      )}
    </div>
  );
}
