import { Tooltip as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { useThemeAttributes } from '../../theme/theme-context';
import * as styles from './Tooltip.css';

export interface TooltipProps {
  /** A few words. Touch screens never show them, so nothing may depend on them. */
  label: string;
  /** The preferred side. Defaults to `top`. */
  placement?: 'top' | 'right' | 'bottom' | 'left';
  /** One focusable element. */
  children: ReactElement;
}

/** A short hint that appears on hover and on keyboard focus. */
export function Tooltip({ label, placement = 'top', children }: TooltipProps): ReactNode {
  const theme = useThemeAttributes();
  return (
    <Radix.Provider delayDuration={400}>
      <Radix.Root>
        <Radix.Trigger asChild>{children}</Radix.Trigger>
        <Radix.Portal>
          <Radix.Content
            {...theme}
            side={placement}
            sideOffset={6}
            collisionPadding={8}
            className={styles.root}
          >
            {label}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
