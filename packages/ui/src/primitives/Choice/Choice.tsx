import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode, type Ref } from 'react';
import * as styles from './Choice.css';

export interface ChoiceProps {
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
  ref?: Ref<HTMLDivElement>;
}

interface InputProps {
  input: Pick<ComponentProps<'input'>, 'type' | 'role' | 'className' | 'ref'>;
}

/** A native checkbox or radio with its label and notes. Checkbox, Switch and RadioGroup paint it. */
export function Choice({
  label,
  description,
  errorMessage,
  input,
  ref,
  ...props
}: ChoiceProps & InputProps): ReactNode {
  const id = useId();
  const notes = clsx(description != null && `${id}-description`, errorMessage && `${id}-error`);

  return (
    <div
      ref={ref}
      className={clsx(styles.root, props.className)}
      data-disabled={props.isDisabled || undefined}
    >
      <span className={styles.inputSlot}>
        <input
          {...input}
          id={id}
          className={clsx(styles.input, input.className)}
          name={props.name}
          value={props.value}
          checked={props.isSelected}
          defaultChecked={props.defaultSelected}
          onChange={(event) => props.onChange?.(event.target.checked)}
          disabled={props.isDisabled}
          required={props.isRequired}
          aria-invalid={errorMessage ? true : undefined}
          aria-describedby={notes || undefined}
        />
      </span>
      <label htmlFor={id} className={props.isLabelHidden ? styles.hiddenLabel : styles.label}>
        {label}
      </label>
      {description != null && (
        <span id={`${id}-description`} className={styles.description}>
          {description}
        </span>
      )}
      {errorMessage && (
        <span id={`${id}-error`} className={styles.error}>
          {errorMessage}
        </span>
      )}
    </div>
  );
}
