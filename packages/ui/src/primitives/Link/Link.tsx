import { clsx } from 'clsx';
import type { AnchorHTMLAttributes, MouseEvent, ReactNode, Ref } from 'react';
import { Anchor } from '../../theme/Anchor';
import type { RouterLinkProps } from '../../theme/theme-context';
import * as styles from './Link.css';

export interface LinkProps extends AnchorHTMLAttributes<HTMLElement>, RouterLinkProps {
  /** Where it leads. Without one it renders a button that looks like a link. */
  href?: string;
  /** Called when it is followed or pressed. */
  onPress?: () => void;
  /** Defaults to `accent`. */
  tone?: 'accent' | 'neutral';
  /** Opens in a new tab, past the provider's link component. */
  isExternal?: boolean;
  ref?: Ref<HTMLElement>;
  children: ReactNode;
}

/** A link within or beside text. */
export function Link({
  href,
  onPress,
  onClick,
  tone = 'accent',
  isExternal,
  className,
  ref,
  ...rest
}: LinkProps): ReactNode {
  const shared = {
    ...rest,
    ref: ref as Ref<never>,
    className: clsx(styles.root, styles.tone[tone], className),
    onClick: (event: MouseEvent<HTMLElement>) => {
      onClick?.(event);
      onPress?.();
    },
  };
  if (href === undefined) return <button {...shared} type="button" />;
  if (isExternal) return <a {...shared} href={href} target="_blank" rel="noreferrer" />;
  return <Anchor {...shared} href={href} />;
}
