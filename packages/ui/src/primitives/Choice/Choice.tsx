import { clsx } from 'clsx';
import { useId, type ComponentProps, type CSSProperties, type ReactNode, type Ref } from 'react';
import type { FieldInputProps } from '../Field/field-input';
import * as styles from './Choice.css';

export interface ChoiceProps extends FieldInputProps {
  /** Shown beside it, and part of its target. */
  label: ReactNode;
  /** Keeps the label for screen readers only, as in a table's selection column. */
  isLabelHidden?: boolean;
  /** A line of help under the label. */
  description?: ReactNode;
  /** Marks it invalid and says why. */
  errorMessage?: string;
  /** Whether it is on. Leave it out to let the control keep its own state. */
  isSelected?: boolean;
  /** The first state, when it keeps its own. */
  defaultSelected?: boolean;
  /** Called with whether it is now selected. */
  onChange?: (isSelected: boolean) => void;
  /** The form submits `value` under this name while the control is on. */
  name?: string;
  /** Defaults to `on`. */
  value?: string;
  /** Dims it and ignores input. */
  isDisabled?: boolean;
  /** Tells screen readers that it must be set. */
  isRequired?: boolean;
  className?: string;
  style?: CSSProperties;
  ref?: Ref<HTMLDivElement>;
}

interface InputProps {
  input: Pick<ComponentProps<'input'>, 'type' | 'role' | 'className'>;
}

/** A native checkbox or radio with its label and notes. Checkbox, Switch and RadioGroup paint it. */
export function Choice({
  label,
  description,
  errorMessage,
  isLabelHidden,
  isSelected,
  defaultSelected,
  onChange,
  isDisabled,
  isRequired,
  className,
  style,
  input,
  inputRef,
  ref,
  ...attributes
}: ChoiceProps & InputProps): ReactNode {
  const id = useId();
  const notes = clsx(description != null && `${id}-description`, errorMessage && `${id}-error`);

  return (
    <div
      ref={ref}
      className={clsx(styles.root, className)}
      style={style}
      data-disabled={isDisabled || undefined}
    >
      <span className={styles.inputSlot}>
        <input
          {...attributes}
          {...input}
          ref={inputRef}
          id={id}
          className={clsx(styles.input, input.className)}
          checked={isSelected}
          defaultChecked={defaultSelected}
          onChange={(event) => onChange?.(event.target.checked)}
          disabled={isDisabled}
          required={isRequired}
          aria-invalid={errorMessage ? true : undefined}
          aria-labelledby={`${id}-label`}
          aria-describedby={notes || undefined}
        />
      </span>
      <label
        id={`${id}-label`}
        htmlFor={id}
        className={isLabelHidden ? styles.hiddenLabel : styles.label}
      >
        {label}
      </label>
      {description != null && (
        // A label too, so that a press on it counts. It stays out of the input's name.
        <label id={`${id}-description`} htmlFor={id} className={styles.description}>
          {description}
        </label>
      )}
      {errorMessage && (
        <span id={`${id}-error`} role="alert" className={styles.error}>
          {errorMessage}
        </span>
      )}
    </div>
  );
}
