import { clsx } from 'clsx';
import type { AriaAttributes, ReactNode, Ref } from 'react';
import { Anchor } from '../../theme/Anchor';
import * as styles from './Link.css';

export interface LinkProps extends AriaAttributes {
  /** Where it leads. Without one it renders a button that looks like a link. */
  href?: string;
  /** Called when it is followed or pressed. */
  onPress?: () => void;
  /** Defaults to `accent`. */
  tone?: 'accent' | 'neutral';
  /** Opens in a new tab, past the provider's link component. */
  isExternal?: boolean;
  className?: string;
  ref?: Ref<HTMLElement>;
  children: ReactNode;
}

/** A link within or beside text. */
export function Link({
  href,
  onPress,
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
    onClick: () => onPress?.(),
  };
  if (href === undefined) return <button {...shared} type="button" />;
  if (isExternal) return <a {...shared} href={href} target="_blank" rel="noreferrer" />;
  return <Anchor {...shared} href={href} />;
}
