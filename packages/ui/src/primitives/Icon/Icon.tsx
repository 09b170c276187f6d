import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import type { Size, Tone } from '../../theme/tones';
import * as styles from './Icon.css';

export interface IconProps {
  /** A component from `lucide-react`. */
  icon: LucideIcon;
  /** Defaults to `md`. */
  size?: Size;
  /** Takes the color of the surrounding text when left out. */
  tone?: Tone | 'secondary' | 'muted';
  /** What the icon says. Without it the icon is decoration, hidden from screen readers. */
  label?: string;
  className?: string;
  ref?: Ref<SVGSVGElement>;
}

/** An icon at one of the theme's sizes. */
export function Icon({
  icon: Glyph,
  size = 'md',
  tone,
  label,
  className,
  ref,
}: IconProps): ReactNode {
  return (
    <Glyph
      ref={ref}
      className={clsx(styles.size[size], tone && styles.tone[tone], className)}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    />
  );
}
