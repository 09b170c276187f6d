import { useState, type ReactNode } from 'react';
import { parseHex } from '../../theme/color';
import { TextField, type TextFieldProps } from '../TextField/TextField';
import * as styles from './ColorField.css';

export interface ColorFieldProps extends Omit<
  TextFieldProps,
  'type' | 'prefix' | 'icon' | 'defaultValue'
> {
  /** `#rrggbb`, or an empty string for no color. */
  value: string;
  /** Called with each complete color in lower case, and with an empty string when cleared. */
  onChange: (value: string) => void;
}

/** A color, typed as hex or chosen in the device's picker. Leaving it half typed restores the last one. */
export function ColorField({ value, onChange, onBlur, ...props }: ColorFieldProps): ReactNode {
  const [draft, setDraft] = useState<string>();

  function edit(text: string): void {
    setDraft(text);
    const color = text.trim() === '' ? '' : parseHex(text.trim().replace(/^#?/, '#'));
    if (color !== undefined) onChange(color);
  }

  return (
    <TextField
      placeholder="#rrggbb"
      autoComplete="off"
      spellCheck={false}
      {...props}
      value={draft ?? value}
      onChange={edit}
      onBlur={(event) => {
        setDraft(undefined);
        onBlur?.(event);
      }}
      prefix={
        <input
          type="color"
          aria-label="Open the color picker"
          className={styles.swatch}
          data-empty={value ? undefined : true}
          disabled={props.isDisabled || props.isReadOnly}
          value={parseHex(value) ?? '#ffffff'}
          onChange={(event) => onChange(event.target.value)}
        />
      }
    />
  );
}
