import { clsx } from 'clsx';
import { Check, Copy } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { IconButton } from '../../primitives/IconButton/IconButton';
import type { Size } from '../../theme/tones';
import * as styles from './CopyButton.css';
import { useCopy } from './use-copy';

export interface CopyButtonProps {
  /** The text to put on the clipboard. */
  value: string;
  /** The action, such as "Copy store ID". */
  label: string;
  /** Defaults to `sm`. */
  size?: Size;
  className?: string;
  ref?: Ref<HTMLSpanElement>;
}

/** Copies a value and confirms it for two seconds. */
export function CopyButton({
  value,
  label,
  size = 'sm',
  className,
  ref,
}: CopyButtonProps): ReactNode {
  const { isCopied, copy } = useCopy();
  return (
    <span ref={ref} className={clsx(styles.root, className)}>
      <IconButton
        icon={isCopied ? Check : Copy}
        tone={isCopied ? 'positive' : 'neutral'}
        label={label}
        title={label}
        size={size}
        onPress={() => copy(value)}
      />
      <span aria-live="polite" className={styles.confirmation}>
        {isCopied && 'Copied!'}
      </span>
    </span>
  );
}
