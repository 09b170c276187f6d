import { formatCount } from '@regulars/domain/points';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import type { SessionCountdown } from './dashboard-props';
import * as styles from './DashboardScreen.css';

/** Takes the place of the actions after checkout, leaving the balance in view for the award. */
export function CheckedOut({ secondsLeft, onStay }: SessionCountdown): ReactNode {
  return (
    <Stack align="center" gap={8}>
      <span className={styles.seal}>
        <Check aria-hidden size="50%" strokeWidth={2.5} />
      </span>
      <Stack gap={3}>
        <Heading size="3xl" align="center">
          You’re all set
        </Heading>
        <Text as="p" size="lg" tone="secondary" align="center">
          Your points arrive as soon as your purchase is rung up.
        </Text>
      </Stack>
      <Stack gap={3} align="center">
        <Button variant="outline" size="lg" autoFocus onPress={onStay}>
          Continue Shopping
        </Button>
        <Text as="p" role="timer" tone="secondary" isTabular>
          Logging out in {formatCount(secondsLeft, 'second')}
        </Text>
      </Stack>
    </Stack>
  );
}
