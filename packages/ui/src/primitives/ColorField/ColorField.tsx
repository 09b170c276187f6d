import type { ReactNode } from 'react';
import { colorFieldMessages } from '../../messages/en/color-field';
import { useMessages } from '../../messages/use-messages';
import { parseHex } from '../../theme/color';
import { useTypedText, type Reading } from '../Field/use-typed-text';
import { TextField, type TextFieldProps } from '../TextField/TextField';
import * as styles from './ColorField.css';

export interface ColorFieldProps extends Omit<
  TextFieldProps,
  'type' | 'prefix' | 'icon' | 'defaultValue'
> {
  /** `#rrggbb`, or an empty string for no color. */
  value: string;
  /** Called with a complete color in lower case, or with an empty string when cleared. */
  onChange: (value: string) => void;
}

/** A color, typed as hex or chosen in the device's picker. Other text stays, with a message. */
export function ColorField(props: ColorFieldProps): ReactNode {
  const texts = useMessages(colorFieldMessages);
  const { value, onChange } = props;

  function read(typed: string): Reading<string> {
    const text = typed.trim();
    const color = text && parseHex(text.replace(/^#?/, '#'));
    if (color !== undefined) return { value: color };
    const isUnfinished = /^#?[\da-f]{0,5}$/i.test(text);
    return { value, problem: texts.unreadable, isUnfinished };
  }

  const { textProps, dropText } = useTypedText({ ...props, read, show: (text) => ({ text }) });

  return (
    <TextField
      placeholder="#rrggbb"
      autoComplete="off"
      spellCheck={false}
      {...props}
      {...textProps}
      prefix={
        <input
          type="color"
          aria-label={texts.openPicker}
          className={styles.swatch}
          data-empty={value ? undefined : true}
          disabled={props.isDisabled || props.isReadOnly}
          value={parseHex(value) ?? '#ffffff'}
          onChange={(event) => {
            dropText();
            onChange(event.target.value);
          }}
        />
      }
    />
  );
}
