import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { control, controlSize } from '../../theme/control.css';
import type { Size } from '../../theme/tones';
import { Field, type FieldBaseProps } from '../Field/Field';
import { useInputRef, type FieldInputProps } from '../Field/field-input';
import { splitFieldProps } from '../Field/split-field-props';
import * as styles from './TextArea.css';

type NativeProps = Omit<
  ComponentProps<'textarea'>,
  'value' | 'defaultValue' | 'onChange' | 'disabled' | 'required' | 'readOnly' | 'children'
>;

export interface TextAreaProps
  extends FieldBaseProps, Pick<FieldInputProps<HTMLTextAreaElement>, 'inputRef'>, NativeProps {
  /** The current value. */
  value?: string;
  /** The first value, when the field keeps its own state. */
  defaultValue?: string;
  /** Called with the new text on every edit. */
  onChange?: (value: string) => void;
  /** Defaults to `md`. */
  size?: Size;
  /** Can be focused and copied, but not edited. */
  isReadOnly?: boolean;
}

/** Several lines of text. `ref` and native attributes reach the textarea. */
export function TextArea(props: TextAreaProps): ReactNode {
  const [
    { style, ...field },
    { ref, inputRef, onChange, size = 'md', rows = 3, isReadOnly, ...input },
  ] = splitFieldProps(props);
  const element = useInputRef(inputRef, ref);

  return (
    <Field {...field}>
      {(controlProps) => (
        <textarea
          {...input}
          {...controlProps}
          ref={element}
          style={style}
          rows={rows}
          readOnly={isReadOnly}
          className={clsx(control, controlSize[size], styles.input)}
          data-invalid={controlProps['aria-invalid']}
          data-disabled={field.isDisabled || undefined}
          data-readonly={isReadOnly || undefined}
          onChange={(event) => onChange?.(event.target.value)}
        />
      )}
    </Field>
  );
}
