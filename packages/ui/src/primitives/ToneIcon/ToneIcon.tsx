import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from '../../theme/tones';
import { Glyph, type IconSource } from '../Icon/Glyph';
import * as styles from './ToneIcon.css';

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Info,
  positive: CircleCheck,
  caution: TriangleAlert,
  critical: CircleAlert,
};

interface ToneIconProps {
  tone: Tone;
  icon?: IconSource;
  variant?: keyof typeof styles.variant;
}

/** The icon that heads a message, so that its meaning does not rest on color alone. */
export function ToneIcon({
  tone,
  icon = ICONS[tone],
  variant = 'inline',
}: ToneIconProps): ReactNode {
  return (
    <span aria-hidden className={`${styles.tone[tone]} ${styles.variant[variant]}`}>
      <Glyph icon={icon} className={styles.glyph} />
    </span>
  );
}
