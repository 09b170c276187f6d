import type { ReactNode } from 'react';
import { Heading } from '../../../primitives/Heading/Heading';
import { Logo } from '../../../primitives/Logo/Logo';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './LoginScreen.css';
import { Shopfront } from './Shopfront';

interface AuthFrameProps {
  title: string;
  subtitle: string;
  /** Beside the form, on a wide screen. */
  pitch: string;
  children: ReactNode;
}

/** What every page on the way in shares. */
export function AuthFrame({ title, subtitle, pitch, children }: AuthFrameProps): ReactNode {
  return (
    <div className={styles.root}>
      <main className={styles.main}>
        <Stack gap={6} className={styles.column}>
          <Logo variant="wordmark" />
          <Stack gap={1}>
            <Heading level={1}>{title}</Heading>
            <Text as="p" tone="secondary">
              {subtitle}
            </Text>
          </Stack>
          {children}
        </Stack>
      </main>
      <Shopfront pitch={pitch} />
    </div>
  );
}
