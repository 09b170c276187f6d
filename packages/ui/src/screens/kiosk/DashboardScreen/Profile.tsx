import { formatPhone } from '@regulars/domain/phone';
import { formatPoints, REFERRAL_THRESHOLD_CENTS } from '@regulars/domain/points';
import type { ReactNode } from 'react';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { takesReferrals, type KioskStore } from '../kiosk-store';
import type { KioskCustomer } from './dashboard-props';
import * as styles from './DashboardScreen.css';

interface ProfileProps {
  customer: KioskCustomer;
  store: KioskStore;
  /** Only for a date typed during this visit: anyone who knows a number can open its dashboard. */
  showsYear: boolean;
}

const formatBirthday = (birthday: string, showsYear: boolean): string =>
  new Date(birthday).toLocaleDateString('en-US', {
    month: 'short',
    day: 'numeric',
    year: showsYear ? 'numeric' : undefined,
    timeZone: 'UTC',
  });

export function Profile({ customer, store, showsYear }: ProfileProps): ReactNode {
  const facts = {
    'Phone Number': formatPhone(customer.phoneNumber),
    ...(store.name && { Store: store.name }),
    Birthday: customer.birthday ? formatBirthday(customer.birthday, showsYear) : 'Not set',
  };

  return (
    <Stack as="section" aria-label="Profile" gap={4}>
      {customer.referralCode && takesReferrals(store) && (
        <Inline gap={3} justify="between" isNoWrap className={styles.referral}>
          <Stack gap={0}>
            <Text size="sm" weight="semibold">
              Your referral code
            </Text>
            <Text size="xs" tone="secondary">
              {store.referralPoints
                ? `Earn ${formatPoints(store.referralPoints)} when a friend joins and spends $${REFERRAL_THRESHOLD_CENTS / 100}`
                : 'Share it with a friend'}
            </Text>
          </Stack>
          <span className={styles.code}>{customer.referralCode}</span>
        </Inline>
      )}
      <dl className={styles.profile}>
        {Object.entries(facts).map(([label, value]) => (
          <Inline key={label} gap={4} justify="between" isNoWrap>
            <Text as="dt" tone="secondary" className={styles.fixed}>
              {label}
            </Text>
            <Text as="dd" weight="medium" isTruncated>
              {value}
            </Text>
          </Inline>
        ))}
      </dl>
    </Stack>
  );
}
