import { formatPhone } from '@regulars/domain/phone';
import type { ReactNode } from 'react';
import { ErrorState } from '../../../patterns/ErrorState/ErrorState';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Button } from '../../../primitives/Button/Button';
import { Heading } from '../../../primitives/Heading/Heading';
import { Spinner } from '../../../primitives/Spinner/Spinner';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import type { SessionCountdown } from '../DashboardScreen/dashboard-props';
import { InactivityWarning } from '../DashboardScreen/InactivityWarning';
import type { KioskScreenProps } from '../kiosk-store';
import { Facts } from '../KioskFrame/Facts';
import { KioskFrame } from '../KioskFrame/KioskFrame';
import { CheckInForm, type CheckInFormProps } from './CheckInForm';

export interface CheckInScreenProps
  extends KioskScreenProps, Omit<CheckInFormProps, 'store' | 'customer'> {
  phone: string;
  /** Who the number belongs to. A number that is new to the store has no `customer`. */
  lookup: Loadable<Pick<CheckInFormProps, 'customer'>>;
  /** Shows the warning that an idle visit is about to end. */
  idleCountdown?: SessionCountdown;
  /** Looks the number up again after a failure. */
  onRetry: () => void;
}

function greeting(lookup: CheckInScreenProps['lookup']): [title: string, line: string] {
  if (lookup.status !== 'ready') return ['One Moment', 'We are looking for your number.'];
  return lookup.data.customer
    ? ['Welcome Back!', "We're thrilled to have you back!"]
    : ['Complete Your Profile', 'Tell us your name, and you’re in.'];
}

/** Welcomes a customer back, or enrolls a new one. */
export function CheckInScreen({
  store,
  isOffline,
  phone,
  lookup,
  idleCountdown,
  onRetry,
  ...form
}: CheckInScreenProps): ReactNode {
  const [title, line] = greeting(lookup);

  return (
    <KioskFrame
      store={store}
      isOffline={isOffline}
      display={
        <>
          <Stack gap={3}>
            <Heading level={1} size="4xl">
              {title}
            </Heading>
            <Text as="p" size="lg">
              {line}
            </Text>
          </Stack>
          <Facts
            facts={{ 'Phone Number': formatPhone(phone), ...(store.name && { Store: store.name }) }}
          />
        </>
      }
      overlays={<InactivityWarning countdown={idleCountdown} />}
    >
      {lookup.status === 'ready' ? (
        <CheckInForm {...form} store={store} customer={lookup.data.customer} />
      ) : (
        <Stack align="center" gap={6}>
          {lookup.status === 'failed' ? (
            <ErrorState message={lookup.message} onRetry={onRetry} />
          ) : (
            <Stack role="status" align="center">
              <Spinner size="lg" tone="accent" />
              <Text size="lg">Checking your information...</Text>
            </Stack>
          )}
          <Button variant="outline" onPress={form.onExit}>
            Exit
          </Button>
        </Stack>
      )}
    </KioskFrame>
  );
}
