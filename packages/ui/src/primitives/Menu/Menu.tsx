import { clsx } from 'clsx';
import { Ellipsis } from 'lucide-react';
import { DropdownMenu as Radix } from 'radix-ui';
import { useRef, type ReactElement, type ReactNode, type Ref } from 'react';
import type { RootProps } from '../../theme/root-props';
import { useThemeAttributes } from '../../theme/theme-context';
import type { Size } from '../../theme/tones';
import type { IconSource } from '../Icon/Glyph';
import { Icon } from '../Icon/Icon';
import { IconButton } from '../IconButton/IconButton';
import * as list from '../OptionList/OptionList.css';
import { PopupRegion } from '../OptionList/PopupRegion';
import * as styles from './Menu.css';

export interface MenuItem {
  label: string;
  icon?: IconSource;
  /** `critical` for an action that destroys something. */
  tone?: 'neutral' | 'critical';
  isDisabled?: boolean;
  onPress: () => void;
}

export interface MenuProps extends RootProps {
  /** Names the button, such as "Actions for Maple Street Bakery". */
  label: string;
  /** The actions, destructive ones last. */
  items: readonly MenuItem[];
  /** The size of the default button. Defaults to `sm`. */
  size?: Size;
  /** A button to use in place of the three dots. */
  trigger?: ReactElement;
  /** Reports opening and closing, for a list that should hold still meanwhile. */
  onOpenChange?: (isOpen: boolean) => void;
  ref?: Ref<HTMLButtonElement>;
}

/** A button that opens a short list of actions. */
export function Menu({
  label,
  items,
  size = 'sm',
  trigger,
  onOpenChange,
  className,
  ref,
  ...root
}: MenuProps): ReactNode {
  const theme = useThemeAttributes();
  const chosen = useRef<MenuItem>(undefined);

  // After Radix has returned focus to the button, so that a dialog opened here returns it there too.
  const runChosen = (): void => {
    const item = chosen.current;
    chosen.current = undefined;
    if (item) queueMicrotask(item.onPress);
  };

  return (
    <Radix.Root modal={false} onOpenChange={onOpenChange}>
      <Radix.Trigger asChild {...root} ref={ref} className={className}>
        {trigger ?? <IconButton icon={Ellipsis} label={label} size={size} />}
      </Radix.Trigger>
      <Radix.Portal>
        <PopupRegion label={label}>
          <Radix.Content
            {...theme}
            loop
            align="end"
            sideOffset={4}
            collisionPadding={8}
            className={clsx(list.popup, styles.menu)}
            onCloseAutoFocus={runChosen}
          >
            {items.map((item) => (
              <Radix.Item
                key={item.label}
                disabled={item.isDisabled}
                data-tone={item.tone}
                className={clsx(list.option, styles.item)}
                onSelect={() => {
                  chosen.current = item;
                }}
              >
                {item.icon && <Icon icon={item.icon} size="sm" />}
                {item.label}
              </Radix.Item>
            ))}
          </Radix.Content>
        </PopupRegion>
      </Radix.Portal>
    </Radix.Root>
  );
}
