import { normalizePhone, typedPhoneDigits, validatePhone } from '@regulars/domain/phone';
import { ArrowRight, LogOut } from 'lucide-react';
import { lazy, Suspense, useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { PhoneField } from '../../../loyalty/PhoneField/PhoneField';
import { Form } from '../../../patterns/Form/Form';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { Button } from '../../../primitives/Button/Button';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import type { KioskScreenProps } from '../kiosk-store';
import { KioskFrame } from '../KioskFrame/KioskFrame';
import * as styles from './EntryScreen.css';
import { StampCard } from './StampCard';

const LogoutDialog = lazy(async () => ({ default: (await import('./LogoutDialog')).LogoutDialog }));

export interface EntryScreenProps extends KioskScreenProps {
  /** A problem with the kiosk itself, shown under the phone field from the start. */
  problem?: string;
  /** Receives the number as +1 and ten digits. */
  onCheckIn: (phone: string) => Promise<SubmitResult<'phone'>>;
  /** Called on each edit of the number: a good moment to fetch the next screen. */
  onTyping?: () => void;
  onLogout: () => void;
}

/** A stray tap drops the focus; typing or pasting should still land in the field. */
function useKeysGoTo(field: RefObject<HTMLInputElement | null>): void {
  useEffect(() => {
    const refocus = ({ key, target }: KeyboardEvent): void => {
      if (target === document.body && key !== 'Tab') field.current?.focus();
    };
    document.addEventListener('keydown', refocus);
    return () => document.removeEventListener('keydown', refocus);
  }, [field]);
}

/** Where a kiosk rests: a customer gives their phone number. */
export function EntryScreen({
  store,
  isOffline,
  problem,
  onCheckIn,
  onTyping,
  onLogout,
}: EntryScreenProps): ReactNode {
  const [isLoggingOut, setIsLoggingOut] = useState(false);
  const phoneRef = useRef<HTMLInputElement>(null);
  const form = useForm({
    initialValues: { phone: '' },
    validate: ({ phone }) => ({ phone: validatePhone(phone) }),
    onSubmit: ({ phone }) => onCheckIn(normalizePhone(phone) ?? phone),
  });
  useKeysGoTo(phoneRef);

  return (
    <KioskFrame
      store={store}
      isOffline={isOffline}
      display={
        <div className={styles.display}>
          <Stack gap={3}>
            <Heading level={1} size="4xl" className={styles.title}>
              Join Our Loyalty Program
            </Heading>
            <Text as="p" size="lg">
              Start Earning Rewards Today
            </Text>
          </Stack>
          <StampCard
            stampCount={typedPhoneDigits(form.values.phone).length}
            pointsPerDollar={store.pointsPerDollar}
          />
        </div>
      }
      action={
        <Button
          variant="ghost"
          size="sm"
          icon={LogOut}
          isDisabled={isOffline}
          onPress={() => setIsLoggingOut(true)}
        >
          Logout
        </Button>
      }
      overlays={
        <Suspense>
          {isLoggingOut && (
            <LogoutDialog onCancel={() => setIsLoggingOut(false)} onLogout={onLogout} />
          )}
        </Suspense>
      }
    >
      <Form form={form} autoComplete="off" className={styles.form}>
        <div className={styles.keys}>
          <PhoneField
            ref={phoneRef}
            label="Phone Number"
            size="lg"
            className={styles.field}
            controlClassName={styles.phone}
            autoFocus
            hasKeypad
            isRequired
            value={form.values.phone}
            errorMessage={form.errors.phone ?? problem}
            onChange={(phone) => {
              form.setValue('phone', phone);
              onTyping?.();
            }}
          />
        </div>
        <Button type="submit" size="lg" endIcon={ArrowRight} isFullWidth isPending={form.isPending}>
          Check In
        </Button>
      </Form>
    </KioskFrame>
  );
}
