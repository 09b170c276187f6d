import type { ReactNode } from 'react';
import { TextField, type TextFieldProps } from '../TextField/TextField';

export interface MoneyFieldProps extends Omit<TextFieldProps, 'type' | 'prefix' | 'defaultValue'> {
  /** Dollars as typed, such as "8.2". It stays text so that it converts to cents exactly. */
  value: string;
  /** Called with the new value. */
  onChange: (value: string) => void;
}

/**
 * An amount in dollars. A third decimal is let through for the form to refuse with a message,
 * because dropping it would change the amount unseen.
 */
export function MoneyField({ onChange, onBlur, ...props }: MoneyFieldProps): ReactNode {
  function edit(typed: string): void {
    const text = typed.replace(/[$\s]|,(?=\d{3})/g, '');
    if (/^[\d,]*\.?\d*$/.test(text)) onChange(text);
  }

  return (
    <TextField
      placeholder="0.00"
      autoComplete="off"
      inputMode="decimal"
      {...props}
      prefix="$"
      onChange={edit}
      onBlur={(event) => {
        const match = /^(?=.*\d)(\d*)(?:\.(\d?))?$/.exec(props.value);
        if (match) onChange(`${match[1] || '0'}.${(match[2] ?? '').padEnd(2, '0')}`);
        onBlur?.(event);
      }}
    />
  );
}
