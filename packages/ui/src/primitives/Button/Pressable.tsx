import type { ButtonHTMLAttributes, MouseEvent, ReactNode, Ref } from 'react';
import { mergeProps, usePress, type PressEvent } from 'react-aria';
import { Anchor } from '../../theme/Anchor';
import type { RouterLinkProps } from '../../theme/theme-context';

export interface PressableProps
  extends Omit<ButtonHTMLAttributes<HTMLElement>, 'disabled'>, RouterLinkProps {
  /** Called on a click, a tap, Enter or Space. */
  onPress?: () => void;
  /** Renders a link through the provider's link component. */
  href?: string;
  /** With `href`, saves the target under this file name. */
  download?: string;
  /** With `href`, opens a new tab. */
  isExternal?: boolean;
  /** Dims it and ignores input. */
  isDisabled?: boolean;
  /** Work is under way: keeps focus, but ignores presses and Enter in the form's fields. */
  isPending?: boolean;
  /** Leaves focus where it is when pressed with a pointer, as a key of a keypad must. */
  preventFocusOnPress?: boolean;
  ref?: Ref<HTMLButtonElement>;
}

// React Aria stops events by default, but Radix needs them to reach the document.
const letBubble = (event: PressEvent): void => event.continuePropagation();

const cancel = (event: MouseEvent): void => event.preventDefault();

/** The behavior of a button with no looks, for controls that bring their own. */
export function Pressable({
  onPress,
  onClick,
  href,
  download,
  isExternal,
  isDisabled = false,
  isPending = false,
  preventFocusOnPress,
  type = 'button',
  ref,
  ...rest
}: PressableProps): ReactNode {
  const { pressProps, isPressed } = usePress({
    isDisabled: isDisabled || isPending,
    onPressStart: letBubble,
    onPressEnd: letBubble,
    onPress: () => onPress?.(),
    onClick: (event) => onClick?.(event as MouseEvent<HTMLElement>),
  });

  if (href !== undefined && !isDisabled && !isPending) {
    const link = {
      ...mergeProps(rest, { onClick }, { onClick: () => onPress?.() }),
      href,
      ref: ref as Ref<never>,
    };
    if (download !== undefined) return <a {...link} download={download} />;
    return isExternal ? <a {...link} target="_blank" rel="noreferrer" /> : <Anchor {...link} />;
  }

  return (
    <button
      {...mergeProps(rest, pressProps, {
        // Enter in a field clicks the form's submit button, so canceling the click covers both.
        onClick: isPending ? cancel : undefined,
        // React Aria's option lets focus leave and brings it back, which lays the page out twice.
        onMouseDown: preventFocusOnPress ? cancel : undefined,
      })}
      ref={ref}
      type={type}
      disabled={isDisabled && !isPending}
      aria-disabled={isPending || rest['aria-disabled']}
      aria-busy={isPending || undefined}
      data-pending={isPending || undefined}
      data-pressed={isPressed || undefined}
    />
  );
}
