import { clsx } from 'clsx';
import type { ChangeEvent, ComponentProps, MouseEvent, ReactNode } from 'react';
import { control, controlSize } from '../../theme/control.css';
import type { Size } from '../../theme/tones';
import { Field, type FieldBaseProps } from '../Field/Field';
import { useInputRef, type FieldInputProps } from '../Field/field-input';
import { splitFieldProps } from '../Field/split-field-props';
import type { IconSource } from '../Icon/Glyph';
import { Icon } from '../Icon/Icon';
import * as styles from './TextField.css';

type InputProps = Omit<
  ComponentProps<'input'>,
  | 'value'
  | 'defaultValue'
  | 'onChange'
  | 'size'
  | 'prefix'
  | 'disabled'
  | 'required'
  | 'readOnly'
  | 'children'
>;

export interface TextFieldProps
  extends FieldBaseProps, Pick<FieldInputProps, 'inputRef'>, InputProps {
  /** The current value. */
  value?: string;
  /** The first value, when the field keeps its own state. */
  defaultValue?: string;
  /** Called with the new text on every edit. */
  onChange?: (value: string) => void;
  /** The same edit as a DOM event, for a field that must know where the caret is. */
  onInputChange?: (event: ChangeEvent<HTMLInputElement>) => void;
  /** Defaults to `md`. */
  size?: Size;
  /** Shown at the start of the box. */
  icon?: IconSource;
  /** Shown before the text, such as a currency sign. */
  prefix?: ReactNode;
  /** Shown after the text, such as a unit or a small button. */
  suffix?: ReactNode;
  /** Can be focused and copied, but not edited. */
  isReadOnly?: boolean;
  /** Reaches the box around the input. */
  controlClassName?: string;
}

/** The box looks like the input, so a press on its padding should act like one. */
function focusInput(event: MouseEvent<HTMLElement>): void {
  if (event.target instanceof Element && event.target.closest('input, button, a')) return;
  event.preventDefault();
  event.currentTarget.querySelector<HTMLElement>(':scope > input')?.focus();
}

/** One line of text. `ref` and native attributes reach the input. */
export function TextField(props: TextFieldProps): ReactNode {
  const [
    { style, ...field },
    {
      onChange,
      onInputChange,
      size = 'md',
      icon,
      prefix,
      suffix,
      isReadOnly,
      controlClassName,
      ref,
      inputRef,
      ...input
    },
  ] = splitFieldProps(props);
  const element = useInputRef(inputRef, ref);

  return (
    <Field {...field}>
      {(controlProps) => (
        <div
          className={clsx(control, controlSize[size], controlClassName)}
          data-invalid={controlProps['aria-invalid']}
          data-disabled={field.isDisabled || undefined}
          data-readonly={isReadOnly || undefined}
          onMouseDown={focusInput}
        >
          {icon && <Icon icon={icon} tone="muted" />}
          {prefix && <span className={styles.affix}>{prefix}</span>}
          <input
            {...input}
            {...controlProps}
            ref={element}
            style={style}
            readOnly={isReadOnly}
            className={styles.input}
            onChange={(event) => {
              onChange?.(event.target.value);
              onInputChange?.(event);
            }}
          />
          {suffix && <span className={styles.affix}>{suffix}</span>}
        </div>
      )}
    </Field>
  );
}
