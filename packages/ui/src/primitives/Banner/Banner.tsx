import { clsx } from 'clsx';
import { X } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { bannerMessages } from '../../messages/en/banner';
import { useMessages } from '../../messages/use-messages';
import type { RootProps } from '../../theme/root-props';
import type { Tone } from '../../theme/tones';
import type { IconSource } from '../Icon/Glyph';
import { IconButton } from '../IconButton/IconButton';
import { ToneIcon } from '../ToneIcon/ToneIcon';
import * as styles from './Banner.css';

export interface BannerProps extends RootProps {
  /** `critical` interrupts a screen reader; the others wait their turn. Defaults to `neutral`. */
  tone?: Tone;
  /** A bold first line. */
  title?: string;
  /** Replaces the tone's own icon. */
  icon?: IconSource;
  /** A small button that deals with the message. */
  action?: ReactNode;
  /** Shows a Dismiss button. */
  onDismiss?: () => void;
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
  ...root
}: BannerProps): ReactNode {
  const texts = useMessages(bannerMessages);
  return (
    <div
      {...root}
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
        <IconButton icon={X} label={texts.dismiss} tone={tone} size="sm" onPress={onDismiss} />
      )}
    </div>
  );
}
