import { clsx } from 'clsx';
import { Delete } from 'lucide-react';
import { memo, useCallback, useLayoutEffect, useRef, type ReactNode, type Ref } from 'react';
import { keypadMessages } from '../../messages/en/keypad';
import { useMessages } from '../../messages/use-messages';
import { dataAttributes, type RootProps } from '../../theme/root-props';
import { Pressable, type PressableProps } from '../Button/Pressable';
import { Icon } from '../Icon/Icon';
import * as styles from './Keypad.css';

const UPPER_ROWS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

export interface KeypadProps extends RootProps {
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
  ref?: Ref<HTMLDivElement>;
}

interface KeysProps {
  isDisabled: boolean | undefined;
  /** Called with a digit, "clear" or "backspace". */
  onKey: (key: string) => void;
}

// Whatever is typed into renders on every press; twelve keys need not follow it.
const Keys = memo(function Keys({ isDisabled, onKey }: KeysProps): ReactNode {
  const texts = useMessages(keypadMessages);
  const keyProps = (key: string, className: string): PressableProps => ({
    className,
    isDisabled,
    preventFocusOnPress: true,
    tabIndex: -1,
    onPress: () => onKey(key),
  });
  const digitKey = (digit: string): ReactNode => (
    <Pressable key={digit} {...keyProps(digit, styles.digit)}>
      {digit}
    </Pressable>
  );

  return (
    <>
      {UPPER_ROWS.map(digitKey)}
      <Pressable {...keyProps('clear', styles.action)}>{texts.clear}</Pressable>
      {digitKey('0')}
      <Pressable {...keyProps('backspace', styles.action)} aria-label={texts.backspace}>
        <Icon icon={Delete} size="lg" />
      </Pressable>
    </>
  );
});

/** Digits for a touch screen. Its keys never take focus, so the field they type into keeps its caret. */
export function Keypad(props: KeypadProps): ReactNode {
  const texts = useMessages(keypadMessages);
  const { label, isDisabled, className, ref } = props;
  const latest = useRef(props);
  useLayoutEffect(() => {
    latest.current = props;
  });
  const onKey = useCallback((key: string) => {
    const { onDigit, onBackspace, onClear } = latest.current;
    if (key === 'clear') onClear();
    else if (key === 'backspace') onBackspace();
    else onDigit(key);
  }, []);

  return (
    <div
      {...dataAttributes(props)}
      style={props.style}
      ref={ref}
      role="group"
      aria-label={label ?? texts.label}
      className={clsx(styles.root, className)}
    >
      <Keys isDisabled={isDisabled} onKey={onKey} />
    </div>
  );
}
