import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { TextField, type TextFieldProps } from '../TextField/TextField';
import { canBecomeValid, parseNumberText } from './number-text';

export interface NumberFieldProps extends Omit<
  TextFieldProps,
  'value' | 'defaultValue' | 'onChange' | 'type' | 'min' | 'max' | 'step'
> {
  /** Null when the field is empty. */
  value: number | null;
  /** Called with each number in range, and with null when the field is emptied. */
  onChange: (value: number | null) => void;
  /** Defaults to 0. A smaller number can be typed on the way, but is never reported. */
  min?: number;
  /** A keystroke that would pass it is ignored. */
  max?: number;
  /** What the arrow keys add. Its decimals are the decimals allowed. Defaults to 1. */
  step?: number;
}

const STEP_DIRECTION: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** A number within limits. Leaving the field with a number out of range restores the last good one. */
export function NumberField({
  value,
  onChange,
  min = 0,
  max = Number.MAX_SAFE_INTEGER,
  step = 1,
  onBlur,
  onKeyDown,
  ...props
}: NumberFieldProps): ReactNode {
  // The typed text outlives a render only while the value it led to is still current.
  const [draft, setDraft] = useState<{ text: string; value: number | null }>();
  const decimals = String(step).split('.')[1]?.length ?? 0;

  function edit(typed: string): void {
    const text = typed.replace(/\s|,(?=\d{3})/g, '');
    if (!canBecomeValid(text, { min, max, decimals })) return;
    const parsed = parseNumberText(text);
    const isReported = parsed === null || (parsed >= min && parsed <= max);
    setDraft({ text, value: isReported ? parsed : value });
    if (isReported) onChange(parsed);
  }

  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    const direction = STEP_DIRECTION[event.key];
    if (direction && !props.isReadOnly) {
      event.preventDefault();
      const stepped = Number(((value ?? 0) + direction * step).toFixed(decimals));
      setDraft(undefined);
      onChange(Math.min(max, Math.max(min, stepped)));
    }
    if (event.key === 'Enter') setDraft(undefined);
    onKeyDown?.(event);
  }

  // A form may store an emptied field as 0; showing that at once would block retyping.
  const isDraftCurrent = draft && (draft.value === value || (draft.value === null && value === 0));
  const unsignedMode = decimals > 0 ? 'decimal' : 'numeric';

  return (
    <TextField
      autoComplete="off"
      // Phones' number pads have no minus key.
      inputMode={min < 0 ? 'text' : unsignedMode}
      {...props}
      value={isDraftCurrent ? draft.text : String(value ?? '')}
      onChange={edit}
      onKeyDown={handleKey}
      onBlur={(event) => {
        setDraft(undefined);
        onBlur?.(event);
      }}
    />
  );
}
