import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../Button/Button';
import * as styles from '../Button/Button.css';

export interface IconButtonProps extends Omit<ButtonProps, 'children' | 'endIcon' | 'isFullWidth'> {
  /** A component from `lucide-react`. */
  icon: LucideIcon;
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
