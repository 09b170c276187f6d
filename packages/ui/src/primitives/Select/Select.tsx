import { inertOthers } from 'aria-hidden';
import { clsx } from 'clsx';
import { Check, ChevronDown } from 'lucide-react';
import { Select as RadixSelect } from 'radix-ui';
import { useEffect, useState, type ReactNode, type Ref } from 'react';
import { control, controlSize } from '../../theme/control.css';
import { useThemeAttributes } from '../../theme/theme-context';
import type { Size } from '../../theme/tones';
import { Field, type FieldBaseProps } from '../Field/Field';
import { useInputRef, type FieldInputProps } from '../Field/field-input';
import { splitFieldProps } from '../Field/split-field-props';
import type { SelectOption } from '../OptionList/option';
import * as optionStyles from '../OptionList/OptionList.css';
import { PopupRegion } from '../OptionList/PopupRegion';
import * as styles from './Select.css';

export interface SelectProps<Value extends string = string>
  extends FieldBaseProps, FieldInputProps<HTMLButtonElement> {
  /** No option's value may be empty. */
  options: readonly SelectOption<Value>[];
  /** The empty string shows the placeholder. */
  value?: NoInfer<Value> | '';
  /** The first value, when the field keeps its own state. */
  defaultValue?: NoInfer<Value>;
  /** Called with the new value. */
  onChange?: (value: Value) => void;
  /** Shown until something is chosen. */
  placeholder?: string;
  /** Defaults to `md`. */
  size?: Size;
  /** Reaches the button that opens the list. */
  ref?: Ref<HTMLButtonElement>;
}

/** One choice from a short list. For a long one, use ComboBox. */
export function Select<Value extends string = string>(props: SelectProps<Value>): ReactNode {
  const [
    field,
    {
      options,
      onChange,
      placeholder,
      size = 'md',
      value,
      defaultValue,
      name,
      onBlur,
      ref,
      inputRef,
      ...trigger
    },
  ] = splitFieldProps(props);
  const element = useInputRef(inputRef, ref);
  const [isOpen, setIsOpen] = useState(false);
  const themeAttributes = useThemeAttributes();
  const [list, setList] = useState<HTMLElement | null>(null);

  // Radix hides the rest of the page from screen readers, but leaves it focusable.
  useEffect(() => (list ? inertOthers(list) : undefined), [list]);

  function choose(chosen: string): void {
    const option = options.find((candidate) => candidate.value === chosen);
    if (option) onChange?.(option.value);
  }

  return (
    <Field {...field}>
      {(controlProps) => (
        <RadixSelect.Root
          name={name}
          value={value}
          defaultValue={defaultValue}
          open={isOpen}
          onOpenChange={setIsOpen}
          disabled={field.isDisabled}
          onValueChange={choose}
        >
          <RadixSelect.Trigger
            {...trigger}
            {...controlProps}
            ref={element}
            // Focus that moves into the open list has not left the field.
            onBlur={isOpen ? undefined : onBlur}
            className={clsx(control, controlSize[size], styles.trigger)}
            data-invalid={controlProps['aria-invalid']}
          >
            <span className={styles.value}>
              <RadixSelect.Value placeholder={placeholder} />
            </span>
            <ChevronDown aria-hidden size="1.1em" className={optionStyles.chevron} />
          </RadixSelect.Trigger>
          <RadixSelect.Portal>
            <PopupRegion label={isOpen ? field.label : undefined}>
              <RadixSelect.Content
                {...themeAttributes}
                ref={setList}
                aria-label={field.label}
                position="popper"
                sideOffset={6}
                className={optionStyles.popup}
              >
                <RadixSelect.Viewport>
                  {options.map((option) => (
                    <Option key={option.value} {...option} />
                  ))}
                </RadixSelect.Viewport>
              </RadixSelect.Content>
            </PopupRegion>
          </RadixSelect.Portal>
        </RadixSelect.Root>
      )}
    </Field>
  );
}

function Option({ value, label, description }: SelectOption): ReactNode {
  return (
    <RadixSelect.Item value={value} className={optionStyles.option}>
      <span>
        <RadixSelect.ItemText>{label}</RadixSelect.ItemText>
        {description && <span className={optionStyles.description}>{description}</span>}
      </span>
      <RadixSelect.ItemIndicator asChild>
        <Check aria-hidden size="1em" className={optionStyles.tick} />
      </RadixSelect.ItemIndicator>
    </RadixSelect.Item>
  );
}
