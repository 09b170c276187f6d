import { clsx } from 'clsx';
import { Check, Copy } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { copyButtonMessages } from '../../messages/en/copy-button';
import { useMessages } from '../../messages/use-messages';
import { IconButton } from '../../primitives/IconButton/IconButton';
import type { RootProps } from '../../theme/root-props';
import type { Size } from '../../theme/tones';
import * as styles from './CopyButton.css';
import { useCopy } from './use-copy';

export interface CopyButtonProps extends RootProps {
  /** The text to put on the clipboard. */
  value: string;
  /** The action, such as "Copy store ID". */
  label: string;
  /** Defaults to `sm`. */
  size?: Size;
  ref?: Ref<HTMLSpanElement>;
}

/** Copies a value and confirms it for two seconds. */
export function CopyButton({
  value,
  label,
  size = 'sm',
  className,
  ref,
  ...root
}: CopyButtonProps): ReactNode {
  const texts = useMessages(copyButtonMessages);
  const { isCopied, copy } = useCopy();
  return (
    <span {...root} ref={ref} className={clsx(styles.root, className)}>
      <IconButton
        icon={isCopied ? Check : Copy}
        tone={isCopied ? 'positive' : 'neutral'}
        label={label}
        title={label}
        size={size}
        onPress={() => copy(value)}
      />
      <span aria-live="polite" className={styles.confirmation}>
        {isCopied && texts.copied}
      </span>
    </span>
  );
}
