import { clsx } from 'clsx';
import { X, type LucideIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import type { Tone } from '../../theme/tones';
import { IconButton } from '../IconButton/IconButton';
import { ToneIcon } from '../ToneIcon/ToneIcon';
import * as styles from './Banner.css';

export interface BannerProps {
  /** `critical` interrupts a screen reader; the others wait their turn. Defaults to `neutral`. */
  tone?: Tone;
  /** A bold first line. */
  title?: string;
  /** Replaces the tone's own icon. */
  icon?: LucideIcon;
  /** A small button that deals with the message. */
  action?: ReactNode;
  /** Shows a Dismiss button. */
  onDismiss?: () => void;
  className?: string;
  ref?: Ref<HTMLDivElement>;
  children?: ReactNode;
}

/** A message that stays in the page until it no longer applies. */
export function Banner({
  tone = 'neutral',
  title,
  icon,
  action,
  onDismiss,
  className,
  ref,
  children,
}: BannerProps): ReactNode {
  return (
    <div
      ref={ref}
      role={tone === 'critical' ? 'alert' : 'status'}
      className={clsx(styles.root, styles.tone[tone], className)}
    >
      <div className={styles.main}>
        <div className={styles.message}>
          <ToneIcon tone={tone} icon={icon} />
          <div>
            {title && <p className={styles.title}>{title}</p>}
            {children}
          </div>
        </div>
        {action}
      </div>
      {onDismiss && (
        <IconButton icon={X} label="Dismiss" tone={tone} size="sm" onPress={onDismiss} />
      )}
    </div>
  );
}
