import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../Button/Button';
import * as styles from '../Button/Button.css';
import type { IconSource } from '../Icon/Glyph';

export interface IconButtonProps extends Omit<ButtonProps, 'children' | 'endIcon' | 'isFullWidth'> {
  /** A component from `lucide-react`, or an element. */
  icon: IconSource;
  /** The action, for screen readers. */
  label: string;
}

/** A square button that shows only an icon. It is a ghost unless told otherwise. */
export function IconButton({
  label,
  variant = 'ghost',
  className,
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <Button
      {...rest}
      variant={variant}
      aria-label={label}
      className={clsx(styles.square, className)}
    />
  );
}
