import { useId, useState, type ReactNode, type Ref } from 'react';
import { Choice } from '../Choice/Choice';
import { Field, type FieldBaseProps } from '../Field/Field';
import { whenFocusLeaves, type FieldInputProps } from '../Field/field-input';
import { splitFieldProps } from '../Field/split-field-props';
import type { SelectOption } from '../OptionList/option';
import * as styles from './RadioGroup.css';

export interface RadioGroupProps<Value extends string = string>
  extends FieldBaseProps, FieldInputProps {
  /** The choices, in the order shown. */
  options: readonly SelectOption<Value>[];
  /** The current value. */
  value?: NoInfer<Value> | '';
  /** The first value, when the group keeps its own state. */
  defaultValue?: NoInfer<Value>;
  /** Called with the new value. */
  onChange?: (value: Value) => void;
  /** Defaults to `vertical`. */
  orientation?: 'vertical' | 'horizontal';
  /** `card` makes each option a large target, for a touch screen. Defaults to `plain`. */
  variant?: 'plain' | 'card';
  ref?: Ref<HTMLDivElement>;
}

/** One choice from a few options that are all worth seeing at once. */
export function RadioGroup<Value extends string = string>(
  props: RadioGroupProps<Value>,
): ReactNode {
  const [
    field,
    {
      options,
      value,
      defaultValue,
      onChange,
      name,
      orientation = 'vertical',
      variant,
      ref,
      inputRef,
      onBlur,
      ...group
    },
  ] = splitFieldProps(props);
  const generatedName = useId();
  const [ownValue, setOwnValue] = useState(defaultValue);
  // As with the Tab key, focus goes to the chosen option, or else to the first.
  const focused = options.find((option) => option.value === (value ?? ownValue)) ?? options[0];

  return (
    <Field {...field} ref={ref}>
      {({ disabled, ...controlProps }) => (
        <div
          {...group}
          {...controlProps}
          onBlur={whenFocusLeaves(onBlur)}
          role="radiogroup"
          className={styles.options[orientation]}
        >
          {options.map((option) => (
            <Choice
              key={option.value}
              label={option.label}
              description={option.description}
              value={option.value}
              inputRef={option === focused ? inputRef : undefined}
              {...(value === undefined
                ? { defaultSelected: option.value === defaultValue }
                : { isSelected: option.value === value })}
              name={name ?? generatedName}
              className={variant === 'card' ? styles.card : undefined}
              isDisabled={disabled}
              onChange={() => {
                setOwnValue(option.value);
                onChange?.(option.value);
              }}
              input={{ type: 'radio', className: styles.radio }}
            />
          ))}
        </div>
      )}
    </Field>
  );
}
