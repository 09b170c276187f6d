import { clsx } from 'clsx';
import { ChevronsUpDown } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useId, useRef, type ReactNode, type Ref, type SyntheticEvent } from 'react';
import { control, controlSize } from '../../theme/control.css';
import { useThemeAttributes } from '../../theme/theme-context';
import type { Size } from '../../theme/tones';
import { Field, type FieldBaseProps } from '../Field/Field';
import { splitFieldProps } from '../Field/split-field-props';
import type { SelectOption } from '../OptionList/option';
import * as optionStyles from '../OptionList/OptionList.css';
import * as textFieldStyles from '../TextField/TextField.css';
import * as styles from './ComboBox.css';
import { MatchList } from './MatchList';
import { useComboBox } from './use-combo-box';

export interface ComboBoxProps<Value extends string = string> extends FieldBaseProps {
  /** Thousands are fine. Keep the array stable between renders, as it keys the search index. */
  options: readonly SelectOption<Value>[];
  /** The selected option's value, or the empty string. */
  value: NoInfer<Value> | '';
  /** Called with the new value. */
  onChange: (value: Value) => void;
  /** The name under which a form submits the value. */
  name?: string;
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
    { options, value, onChange, name, placeholder, emptyText = 'No matches', size = 'md', ref },
  ] = splitFieldProps(props);
  const state = useComboBox(options, value, onChange);
  const listId = useId();
  const box = useRef<HTMLDivElement>(null);
  const themeAttributes = useThemeAttributes();

  function openFromBox(): void {
    if (state.isOpen || field.isDisabled) return;
    const input = box.current?.querySelector('input');
    input?.focus();
    input?.select();
    state.open();
  }

  return (
    <Field {...field}>
      {(controlProps) => (
        <Popover.Root open={state.isOpen} onOpenChange={state.close}>
          <Popover.Anchor
            ref={box}
            className={clsx(control, controlSize[size])}
            data-invalid={controlProps['aria-invalid']}
            data-disabled={field.isDisabled || undefined}
            onClick={openFromBox}
          >
            <input
              {...controlProps}
              ref={ref}
              role="combobox"
              aria-autocomplete="list"
              aria-expanded={state.isOpen}
              aria-controls={state.isOpen ? listId : undefined}
              aria-activedescendant={
                state.isOpen && state.matchCount > 0 ? `${listId}-${state.activeIndex}` : undefined
              }
              autoComplete="off"
              spellCheck={false}
              placeholder={placeholder}
              className={textFieldStyles.input}
              value={state.text}
              onChange={(event) => state.search(event.target.value)}
              onKeyDown={state.onKeyDown}
              onBlur={state.close}
            />
            <ChevronsUpDown aria-hidden size="1.1em" className={optionStyles.chevron} />
            <input type="hidden" name={name} value={value} disabled={field.isDisabled} />
          </Popover.Anchor>
          <Popover.Portal>
            <Popover.Content
              {...themeAttributes}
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
              <MatchList
                id={listId}
                label={field.label}
                value={value}
                emptyText={emptyText}
                state={state}
              />
            </Popover.Content>
          </Popover.Portal>
        </Popover.Root>
      )}
    </Field>
  );
}
