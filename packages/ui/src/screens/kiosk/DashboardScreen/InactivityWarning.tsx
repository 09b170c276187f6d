import type { ReactNode } from 'react';
import { kioskDashboardMessages } from '../../../messages/en/kiosk-dashboard';
import { useMessages } from '../../../messages/use-messages';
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
  const texts = useMessages(kioskDashboardMessages);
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
              {texts.stillThere}
            </Text>
            <Text role="timer" tone="secondary" isTabular>
              {texts.loggingOut({ seconds: countdown.secondsLeft })}
            </Text>
          </Stack>
          <Button preventFocusOnPress onPress={countdown.onStay}>
            {texts.stay}
          </Button>
        </div>
      )}
    </div>
  );
}
