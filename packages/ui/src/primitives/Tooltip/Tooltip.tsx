import { clsx } from 'clsx';
import { Tooltip as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import type { RootProps } from '../../theme/root-props';
import { useThemeAttributes } from '../../theme/theme-context';
import { PopupRegion } from '../OptionList/PopupRegion';
import * as styles from './Tooltip.css';

export interface TooltipProps extends RootProps {
  /** A few words. Touch screens never show them, so nothing may depend on them. */
  label: string;
  /** The preferred side. Defaults to `top`. */
  placement?: 'top' | 'right' | 'bottom' | 'left';
  /** One focusable element. */
  children: ReactElement;
}

/** A short hint that appears on hover and on keyboard focus. */
export function Tooltip({ label, placement = 'top', children, ...root }: TooltipProps): ReactNode {
  const theme = useThemeAttributes();
  return (
    <Radix.Provider delayDuration={400}>
      <Radix.Root>
        <Radix.Trigger asChild>{children}</Radix.Trigger>
        <Radix.Portal>
          <PopupRegion label={label}>
            <Radix.Content
              {...root}
              {...theme}
              style={{ ...theme.style, ...root.style }}
              side={placement}
              sideOffset={6}
              collisionPadding={8}
              className={clsx(styles.root, root.className)}
            >
              {label}
            </Radix.Content>
          </PopupRegion>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
