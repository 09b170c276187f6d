import { clsx } from 'clsx';
import { ChevronsUpDown } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useRef, type ReactNode, type Ref, type SyntheticEvent } from 'react';
import { mergeProps, useComboBox } from 'react-aria';
import { comboBoxMessages } from '../../messages/en/combo-box';
import { useMessages } from '../../messages/use-messages';
import { control, controlSize } from '../../theme/control.css';
import { useThemeAttributes } from '../../theme/theme-context';
import type { Size } from '../../theme/tones';
import { Field, type FieldBaseProps } from '../Field/Field';
import { useInputRef, type FieldInputProps } from '../Field/field-input';
import { splitFieldProps } from '../Field/split-field-props';
import type { SelectOption } from '../OptionList/option';
import * as optionStyles from '../OptionList/OptionList.css';
import { OptionListBox } from '../OptionList/OptionListBox';
import { PopupRegion } from '../OptionList/PopupRegion';
import * as textFieldStyles from '../TextField/TextField.css';
import * as styles from './ComboBox.css';
import { useMatchingState } from './use-matching-state';

export interface ComboBoxProps<Value extends string = string>
  extends FieldBaseProps, FieldInputProps {
  /** Thousands are fine. Keep the array stable between renders, as it keys the search index. */
  options: readonly SelectOption<Value>[];
  /** The selected option's value, or the empty string. */
  value: NoInfer<Value> | '';
  /** Called with the new value. */
  onChange: (value: Value) => void;
  /** Shown until something is chosen. */
  placeholder?: string;
  /** Shown when no option matches. Defaults to "No matches". */
  emptyText?: string;
  /** Defaults to `md`. */
  size?: Size;
  /** Reaches the input. */
  ref?: Ref<HTMLInputElement>;
}

const preventDefault = (event: Pick<Event, 'preventDefault'>): void => event.preventDefault();

// A dialog's scroll lock cancels every scroll that reaches the document from outside it.
const keepScrolling = (event: SyntheticEvent): void => event.stopPropagation();

/** One choice from a long list, narrowed by typing. */
export function ComboBox<Value extends string = string>(props: ComboBoxProps<Value>): ReactNode {
  const [
    field,
    {
      options,
      value,
      onChange,
      name,
      placeholder,
      emptyText,
      size = 'md',
      ref,
      inputRef,
      onBlur,
      ...input
    },
  ] = splitFieldProps(props);
  const element = useInputRef(inputRef, ref);
  const texts = useMessages(comboBoxMessages);
  const { state, matchCount } = useMatchingState(options, value, onChange);
  const popoverRef = useRef<HTMLDivElement>(null);
  const listBoxRef = useRef<HTMLDivElement>(null);
  const { inputProps, listBoxProps } = useComboBox(
    {
      'aria-label': field.label,
      isDisabled: field.isDisabled,
      shouldFocusWrap: true,
      inputRef: element,
      popoverRef,
      listBoxRef,
    },
    state,
  );
  const themeAttributes = useThemeAttributes();
  const notShown = matchCount - state.collection.size;

  function openFromBox(): void {
    if (state.isOpen || field.isDisabled) return;
    element.current?.focus();
    element.current?.select();
    state.open(null, 'manual');
  }

  return (
    <Field {...field}>
      {(controlProps) => (
        <Popover.Root open={state.isOpen} onOpenChange={() => state.revert()}>
          <Popover.Anchor
            className={clsx(control, controlSize[size])}
            data-invalid={controlProps['aria-invalid']}
            data-disabled={field.isDisabled || undefined}
            onClick={openFromBox}
          >
            <input
              {...mergeProps(input, inputProps, { onBlur })}
              {...controlProps}
              ref={element}
              placeholder={placeholder}
              className={textFieldStyles.input}
            />
            <ChevronsUpDown aria-hidden size="1.1em" className={optionStyles.chevron} />
            <input type="hidden" name={name} value={value} disabled={field.isDisabled} />
          </Popover.Anchor>
          {/* Given a container, it mounts at once, before React Aria hides all that is outside it. */}
          {state.isOpen && (
            <Popover.Portal container={document.body}>
              <PopupRegion label={field.label}>
                <Popover.Content
                  {...themeAttributes}
                  ref={popoverRef}
                  role={undefined}
                  sideOffset={6}
                  className={clsx(optionStyles.popup, styles.popup)}
                  // Focus stays in the input throughout, and leaving the input closes the list.
                  onOpenAutoFocus={preventDefault}
                  onCloseAutoFocus={preventDefault}
                  onInteractOutside={preventDefault}
                  onMouseDown={preventDefault}
                  onWheel={keepScrolling}
                  onTouchMove={keepScrolling}
                >
                  <OptionListBox ref={listBoxRef} options={listBoxProps} state={state} />
                  <div role="status" className={styles.note}>
                    {matchCount === 0 && (emptyText ?? texts.empty)}
                    {notShown > 0 && texts.more({ count: notShown })}
                  </div>
                </Popover.Content>
              </PopupRegion>
            </Popover.Portal>
          )}
        </Popover.Root>
      )}
    </Field>
  );
}
