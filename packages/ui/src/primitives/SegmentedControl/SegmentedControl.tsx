import { RadioGroup as Radix } from 'radix-ui';
import type { ReactNode, Ref } from 'react';
import { Field, type FieldBaseProps } from '../Field/Field';
import { whenFocusLeaves, type FieldInputProps } from '../Field/field-input';
import { splitFieldProps } from '../Field/split-field-props';
import type { SelectOption } from '../OptionList/option';
import * as styles from './SegmentedControl.css';

export interface SegmentedControlProps<Value extends string = string>
  extends FieldBaseProps, FieldInputProps<HTMLButtonElement> {
  /** Two to four choices with short labels. */
  options: readonly Omit<SelectOption<Value>, 'description'>[];
  /** The current value. */
  value: NoInfer<Value>;
  /** Called with the new value. */
  onChange: (value: Value) => void;
  ref?: Ref<HTMLDivElement>;
}

/** One of a few modes, side by side, with one always chosen. */
export function SegmentedControl<Value extends string = string>(
  props: SegmentedControlProps<Value>,
): ReactNode {
  const [field, { options, onChange, ref, inputRef, onBlur, ...group }] = splitFieldProps(props);

  function choose(chosen: string): void {
    const option = options.find(({ value }) => value === chosen);
    if (option) onChange(option.value);
  }

  return (
    <Field {...field} ref={ref}>
      {(controlProps) => (
        <Radix.Root
          {...group}
          {...controlProps}
          className={styles.track}
          onValueChange={choose}
          onBlur={whenFocusLeaves(onBlur)}
        >
          {options.map(({ value, label }) => (
            <Radix.Item
              key={value}
              ref={value === props.value ? inputRef : undefined}
              value={value}
              className={styles.segment}
            >
              {label}
            </Radix.Item>
          ))}
        </Radix.Root>
      )}
    </Field>
  );
}
