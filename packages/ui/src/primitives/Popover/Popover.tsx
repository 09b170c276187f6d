import { clsx } from 'clsx';
import { Popover as Radix } from 'radix-ui';
import type { ReactElement, ReactNode, Ref } from 'react';
import type { RootProps } from '../../theme/root-props';
import { useThemeAttributes } from '../../theme/theme-context';
import * as styles from './Popover.css';

export interface PopoverProps extends RootProps {
  /** Names the panel for screen readers. */
  label: string;
  /** The button that opens it. */
  trigger: ReactElement;
  /** Whether it is shown. Leave it out to let the popover keep its own state. */
  isOpen?: boolean;
  /** Called on a press of the trigger, on Escape and on a press outside. */
  onOpenChange?: (isOpen: boolean) => void;
  /** The preferred side. Defaults to `bottom`. */
  placement?: 'top' | 'right' | 'bottom' | 'left';
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

/** A small panel beside its button, for details or a few controls. The page stays usable. */
export function Popover({
  label,
  trigger,
  isOpen,
  onOpenChange,
  placement = 'bottom',
  className,
  style,
  ...panel
}: PopoverProps): ReactNode {
  const theme = useThemeAttributes();
  return (
    <Radix.Root open={isOpen} onOpenChange={onOpenChange}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          {...panel}
          {...theme}
          aria-label={label}
          side={placement}
          align="start"
          sideOffset={6}
          collisionPadding={8}
          className={clsx(styles.panel, className)}
          style={{ ...theme.style, ...style }}
          // A dialog's scroll lock cancels every scroll that reaches the document from outside it.
          onWheel={(event) => event.stopPropagation()}
          onTouchMove={(event) => event.stopPropagation()}
        />
      </Radix.Portal>
    </Radix.Root>
  );
}
