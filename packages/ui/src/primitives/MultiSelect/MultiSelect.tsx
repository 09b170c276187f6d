import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useRef, type FocusEvent, type ReactNode, type Ref } from 'react';
import { multiSelectMessages } from '../../messages/en/multi-select';
import { useMessages } from '../../messages/use-messages';
import { control, controlSize } from '../../theme/control.css';
import type { Size } from '../../theme/tones';
import { Field, type FieldBaseProps } from '../Field/Field';
import { useInputRef, type FieldInputProps } from '../Field/field-input';
import { splitFieldProps } from '../Field/split-field-props';
import type { SelectOption } from '../OptionList/option';
import * as optionStyles from '../OptionList/OptionList.css';
import { Popover } from '../Popover/Popover';
import * as selectStyles from '../Select/Select.css';
import { Choices } from './Choices';
import * as styles from './MultiSelect.css';

const MOST_NAMED = 2;

export interface MultiSelectProps<Value extends string = string>
  extends FieldBaseProps, FieldInputProps<HTMLButtonElement> {
  /** The choices, in the order shown. More than eight get a search box. */
  options: readonly SelectOption<Value>[];
  /** The chosen values. A native form submits each under `name`. */
  value: readonly NoInfer<Value>[];
  /** Called with the chosen values after every change. */
  onChange: (value: Value[]) => void;
  /** Shown while nothing is chosen. */
  placeholder?: string;
  /** Defaults to `md`. */
  size?: Size;
  /** Reaches the button that opens the list. */
  ref?: Ref<HTMLButtonElement>;
}

/** Any number of choices from a list. */
export function MultiSelect<Value extends string = string>(
  props: MultiSelectProps<Value>,
): ReactNode {
  const texts = useMessages(multiSelectMessages);
  const [
    field,
    { options, value, onChange, placeholder, size = 'md', name, ref, inputRef, onBlur, ...trigger },
  ] = splitFieldProps(props);
  const button = useInputRef(inputRef, ref);
  const panel = useRef<HTMLDivElement>(null);
  const labels = options.filter((option) => value.includes(option.value)).map(({ label }) => label);
  const names = labels.slice(0, MOST_NAMED).join(', ');
  const summary =
    labels.length > MOST_NAMED
      ? texts.andMore({ names, count: labels.length - MOST_NAMED })
      : names;

  function noteBlur(event: FocusEvent<HTMLElement>): void {
    const isInside = [button, panel].some((part) => part.current?.contains(event.relatedTarget));
    if (!isInside) onBlur?.(event);
  }

  return (
    <Field {...field}>
      {(controlProps) => (
        <div onBlur={noteBlur}>
          <Popover
            ref={panel}
            label={field.label}
            className={styles.panel}
            trigger={
              <button
                {...trigger}
                {...controlProps}
                ref={button}
                type="button"
                role="combobox"
                className={clsx(control, controlSize[size], selectStyles.trigger)}
                data-invalid={controlProps['aria-invalid']}
                data-disabled={field.isDisabled || undefined}
                data-placeholder={labels.length === 0 || undefined}
              >
                <span className={selectStyles.value}>{summary || placeholder}</span>
                <ChevronDown aria-hidden size="1.1em" className={optionStyles.chevron} />
              </button>
            }
          >
            <Choices options={options} value={value} onChange={onChange} />
          </Popover>
          {value.map((one) => (
            <input key={one} type="hidden" name={name} value={one} disabled={field.isDisabled} />
          ))}
        </div>
      )}
    </Field>
  );
}
