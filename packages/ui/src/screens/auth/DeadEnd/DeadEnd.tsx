import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { ToneIcon } from '../../../primitives/ToneIcon/ToneIcon';
import type { Tone } from '../../../theme/tones';
import * as styles from './DeadEnd.css';

interface DeadEndProps {
  icon: LucideIcon;
  tone: Tone;
  /** A status code, shown above the title. */
  code?: string;
  title: string;
  message: string;
  /** The ways out. */
  children: ReactNode;
}

/** A page with nothing on it but the reason why, and a way back. Fits inside a shell or alone. */
export function DeadEnd({ icon, tone, code, title, message, children }: DeadEndProps): ReactNode {
  return (
    <section aria-label={title} className={styles.root}>
      <ToneIcon variant="hero" tone={tone} icon={icon} />
      <Stack gap={2} align="center">
        {code && (
          <Text as="p" tone={tone} weight="semibold" isTabular>
            {code}
          </Text>
        )}
        <Heading level={1} align="center">
          {title}
        </Heading>
        <Text as="p" tone="secondary" align="center" className={styles.message}>
          {message}
        </Text>
      </Stack>
      <Inline gap={2} justify="center">
        {children}
      </Inline>
    </section>
  );
}
