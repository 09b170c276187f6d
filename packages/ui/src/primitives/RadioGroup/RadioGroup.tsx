import { useId, type ReactNode, type Ref } from 'react';
import { Choice } from '../Choice/Choice';
import { Field, type FieldBaseProps } from '../Field/Field';
import { splitFieldProps } from '../Field/split-field-props';
import type { SelectOption } from '../OptionList/option';
import * as styles from './RadioGroup.css';

export interface RadioGroupProps<Value extends string = string> extends FieldBaseProps {
  /** The choices, in the order shown. */
  options: readonly SelectOption<Value>[];
  /** The current value. */
  value?: NoInfer<Value> | '';
  /** The first value, when the group keeps its own state. */
  defaultValue?: NoInfer<Value>;
  /** Called with the new value. */
  onChange?: (value: Value) => void;
  /** The name under which a form submits the value. */
  name?: string;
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
    { options, value, defaultValue, onChange, name, orientation = 'vertical', variant, ref },
  ] = splitFieldProps(props);
  const generatedName = useId();

  return (
    <Field {...field} ref={ref}>
      {({ disabled, ...controlProps }) => (
        <div {...controlProps} role="radiogroup" className={styles.options[orientation]}>
          {options.map((option) => (
            <Choice
              key={option.value}
              {...option}
              {...(value === undefined
                ? { defaultSelected: option.value === defaultValue }
                : { isSelected: option.value === value })}
              name={name ?? generatedName}
              className={variant === 'card' ? styles.card : undefined}
              isDisabled={disabled}
              onChange={() => onChange?.(option.value)}
              input={{ type: 'radio', className: styles.radio }}
            />
          ))}
        </div>
      )}
    </Field>
  );
}
