import type { KeyboardEvent, ReactNode } from 'react';
import { numberFieldMessages } from '../../messages/en/number-field';
import { useMessages } from '../../messages/use-messages';
import { useTypedText } from '../Field/use-typed-text';
import { TextField, type TextFieldProps } from '../TextField/TextField';
import { readNumber } from './number-text';

export interface NumberFieldProps extends Omit<
  TextFieldProps,
  'value' | 'defaultValue' | 'onChange' | 'type' | 'min' | 'max' | 'step'
> {
  /** Null when the field is empty, and NaN while its text is unreadable or out of range. */
  value: number | null;
  /** Called on every edit. Store NaN like any other value: `Form` refuses to submit it. */
  onChange: (value: number | null) => void;
  /** The smallest number allowed. Defaults to 0. */
  min?: number;
  /** The largest number allowed. */
  max?: number;
  /** What the arrow keys add. Its decimals are the decimals allowed. Defaults to 1. */
  step?: number;
}

const STEP_DIRECTION: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

function show(value: number | null, problem: string): { text: string; problem?: string } {
  return Number.isNaN(value) ? { text: '', problem } : { text: String(value ?? '') };
}

/** A form may store an emptied field as 0; showing that at once would block retyping. */
function isSame(typed: number | null, current: number | null): boolean {
  return Object.is(typed, current) || (typed === null && current === 0);
}

/** A number within limits. Any other text stays as typed, with a message, and is reported as NaN. */
export function NumberField({
  min = 0,
  max = Number.MAX_SAFE_INTEGER,
  step = 1,
  onKeyDown,
  ...props
}: NumberFieldProps): ReactNode {
  const texts = useMessages(numberFieldMessages);
  const decimals = String(step).split('.')[1]?.length ?? 0;
  const { textProps, dropText } = useTypedText({
    ...props,
    read: (text) => readNumber(text, { min, max, decimals }, texts),
    show: (value) => show(value, texts.unreadable),
    isSame,
  });

  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    const direction = STEP_DIRECTION[event.key];
    if (direction && !props.isReadOnly && !Number.isNaN(props.value)) {
      event.preventDefault();
      const stepped = Number(((props.value ?? 0) + direction * step).toFixed(decimals));
      dropText();
      props.onChange(Math.min(max, Math.max(min, stepped)));
    }
    onKeyDown?.(event);
  }

  const unsignedMode = decimals > 0 ? 'decimal' : 'numeric';

  return (
    <TextField
      autoComplete="off"
      // Phones' number pads have no minus key.
      inputMode={min < 0 ? 'text' : unsignedMode}
      {...props}
      {...textProps}
      onKeyDown={handleKey}
    />
  );
}
