import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import type { RootProps } from '../../theme/root-props';
import type { Size, Tone } from '../../theme/tones';
import { Glyph, type IconSource } from './Glyph';
import * as styles from './Icon.css';

export interface IconProps extends RootProps {
  /** A component from `lucide-react`, or an element. */
  icon: IconSource;
  /** Defaults to `md`. */
  size?: Size;
  /** Takes the color of the surrounding text when left out. */
  tone?: Tone | 'secondary' | 'muted';
  /** What the icon says. Without it the icon is decoration, hidden from screen readers. */
  label?: string;
  ref?: Ref<SVGSVGElement>;
}

/** An icon at one of the theme's sizes. */
export function Icon({
  icon,
  size = 'md',
  tone,
  label,
  className,
  ref,
  ...root
}: IconProps): ReactNode {
  return (
    <Glyph
      icon={icon}
      {...root}
      ref={ref}
      className={clsx(styles.size[size], tone && styles.tone[tone], className)}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    />
  );
}
