import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { kioskDashboardMessages } from '../../../messages/en/kiosk-dashboard';
import { useMessages } from '../../../messages/use-messages';
import { Button } from '../../../primitives/Button/Button';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import type { SessionCountdown } from './dashboard-props';
import * as styles from './DashboardScreen.css';

/** Takes the place of the actions after checkout, leaving the balance in view for the award. */
export function CheckedOut({ secondsLeft, onStay }: SessionCountdown): ReactNode {
  const texts = useMessages(kioskDashboardMessages);
  return (
    <Stack align="center" gap={8}>
      <span className={styles.seal}>
        <Check aria-hidden size="50%" strokeWidth={2.5} />
      </span>
      <Stack gap={3}>
        <Heading size="3xl" align="center">
          {texts.allSet}
        </Heading>
        <Text as="p" size="lg" tone="secondary" align="center">
          {texts.pointsOnTheirWay}
        </Text>
      </Stack>
      <Stack gap={3} align="center">
        <Button variant="outline" size="lg" autoFocus onPress={onStay}>
          {texts.continueShopping}
        </Button>
        <Text as="p" role="timer" tone="secondary" isTabular>
          {texts.loggingOut({ seconds: secondsLeft })}
        </Text>
      </Stack>
    </Stack>
  );
}
