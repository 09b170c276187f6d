import type { LoginPage } from '@regulars/domain/session';
import type { ReactNode } from 'react';
import { authLoginMessages } from '../../../messages/en/staff/auth-login';
import { useMessages } from '../../../messages/use-messages';
import { Pressable } from '../../../primitives/Button/Pressable';
import { Icon } from '../../../primitives/Icon/Icon';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { loginPagesIn } from './login-pages';
import * as styles from './LoginScreen.css';

const PAGES: readonly LoginPage[] = ['store', 'dashboard', 'cashier'];

interface OtherLoginsProps {
  page: LoginPage;
  hrefs: Record<LoginPage, string>;
}

export function OtherLogins({ page, hrefs }: OtherLoginsProps): ReactNode {
  const texts = useMessages(authLoginMessages);
  return (
    <nav aria-label={texts.otherLogins} className={styles.otherLogins}>
      {PAGES.filter((other) => other !== page).map((other) => {
        const { label, description, icon } = loginPagesIn(texts)[other].link;
        return (
          <Pressable key={other} href={hrefs[other]} className={styles.otherLogin}>
            <Icon icon={icon} tone="accent" />
            <Stack as="span" gap={0}>
              <Text size="sm" weight="semibold">
                {label}
              </Text>
              <Text size="xs" tone="secondary">
                {description}
              </Text>
            </Stack>
          </Pressable>
        );
      })}
    </nav>
  );
}
