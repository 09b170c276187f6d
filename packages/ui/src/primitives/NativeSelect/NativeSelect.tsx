import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { control, controlSize } from '../../theme/control.css';
import type { Size } from '../../theme/tones';
import { Field, type FieldBaseProps } from '../Field/Field';
import { useInputRef, type FieldInputProps } from '../Field/field-input';
import { splitFieldProps } from '../Field/split-field-props';
import type { SelectOption } from '../OptionList/option';
import * as styles from './NativeSelect.css';

export interface NativeSelectProps<Value extends string = string>
  extends FieldBaseProps, FieldInputProps<HTMLSelectElement> {
  /** The choices, in the order shown. */
  options: readonly Omit<SelectOption<Value>, 'description'>[];
  /** The current value. */
  value: NoInfer<Value>;
  /** Called with the new value. */
  onChange: (value: Value) => void;
  /** Defaults to `md`. */
  size?: Size;
  ref?: Ref<HTMLSelectElement>;
}

/** @deprecated Use `Select`, which takes the same props. This one opens the browser's own list. */
export function NativeSelect<Value extends string = string>(
  props: NativeSelectProps<Value>,
): ReactNode {
  const [field, { options, onChange, size = 'md', ref, inputRef, ...select }] =
    splitFieldProps(props);
  const element = useInputRef(inputRef, ref);

  return (
    <Field {...field}>
      {(controlProps) => (
        <div className={styles.box}>
          <select
            {...select}
            {...controlProps}
            ref={element}
            className={clsx(control, controlSize[size], styles.select)}
            data-invalid={controlProps['aria-invalid']}
            data-disabled={field.isDisabled || undefined}
            onChange={(event) => {
              const option = options[event.target.selectedIndex];
              if (option) onChange(option.value);
            }}
          >
            {options.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
          <ChevronDown aria-hidden size="1.1em" className={styles.chevron} />
        </div>
      )}
    </Field>
  );
}
