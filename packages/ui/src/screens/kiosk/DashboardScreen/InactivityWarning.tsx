import { formatCount } from '@regulars/domain/points';
import type { ReactNode } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import type { SessionCountdown } from './dashboard-props';
import * as styles from './DashboardScreen.css';

/** The live region is always mounted, so that an open dialog does not hide it from screen readers. */
export function InactivityWarning({
  countdown,
}: {
  countdown: SessionCountdown | undefined;
}): ReactNode {
  return (
    <div aria-live="assertive">
      {countdown && (
        <div
          data-inactivity-warning
          className={styles.warning}
          onClick={countdown.onStay}
          // An open dialog would take this for a press outside, and close.
          onPointerDown={(event) => event.stopPropagation()}
        >
          <Stack gap={0} className={styles.grow}>
            <Text size="lg" weight="semibold">
              Still there?
            </Text>
            <Text role="timer" tone="secondary" isTabular>
              Logging out in {formatCount(countdown.secondsLeft, 'second')}
            </Text>
          </Stack>
          <Button preventFocusOnPress onPress={countdown.onStay}>
            Stay Logged In
          </Button>
        </div>
      )}
    </div>
  );
}
