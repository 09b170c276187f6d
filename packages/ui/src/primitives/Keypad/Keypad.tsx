import { clsx } from 'clsx';
import { Delete } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { Pressable } from '../Button/Pressable';
import { Icon } from '../Icon/Icon';
import * as styles from './Keypad.css';

const UPPER_ROWS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

export interface KeypadProps {
  /** Called with "0" to "9". */
  onDigit: (digit: string) => void;
  /** Asks for the last digit to be removed. */
  onBackspace: () => void;
  /** Asks for every digit to be removed. */
  onClear: () => void;
  /** Names the group for screen readers. Defaults to "Keypad". */
  label?: string;
  /** Dims it and ignores input. */
  isDisabled?: boolean;
  className?: string;
  ref?: Ref<HTMLDivElement>;
}

/** Digits for a touch screen. Its keys never take focus, so the field they type into keeps its caret. */
export function Keypad({
  onDigit,
  onBackspace,
  onClear,
  label = 'Keypad',
  isDisabled,
  className,
  ref,
}: KeypadProps): ReactNode {
  const key = { isDisabled, preventFocusOnPress: true, tabIndex: -1 };
  const digitKey = (digit: string): ReactNode => (
    <Pressable key={digit} {...key} className={styles.digit} onPress={() => onDigit(digit)}>
      {digit}
    </Pressable>
  );

  return (
    <div ref={ref} role="group" aria-label={label} className={clsx(styles.root, className)}>
      {UPPER_ROWS.map(digitKey)}
      <Pressable {...key} className={styles.action} onPress={onClear}>
        Clear
      </Pressable>
      {digitKey('0')}
      <Pressable {...key} className={styles.action} aria-label="Backspace" onPress={onBackspace}>
        <Icon icon={Delete} size="lg" />
      </Pressable>
    </div>
  );
}
