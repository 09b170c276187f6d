import { clsx } from 'clsx';
import { useId, type ReactNode, type Ref } from 'react';
import * as styles from './Chips.css';

export interface ChipOption<Value extends string> {
  value: Value;
  label: string;
  /** How many results this choice would show. */
  count?: number;
}

export interface ChipsProps<Value extends string> {
  /** Names the group for assistive technology. */
  label: string;
  /** The choices, in the order shown. */
  options: readonly ChipOption<Value>[];
  /** The current value. */
  value: Value;
  /** Called with the new value. */
  onChange: (value: Value) => void;
  /** The field name in a native form submission. */
  name?: string;
  /** Dims it and ignores input. */
  isDisabled?: boolean;
  className?: string;
  ref?: Ref<HTMLDivElement>;
}

/** A row of filters, exactly one of which is chosen. */
export function Chips<Value extends string>({
  label,
  options,
  value,
  onChange,
  name,
  isDisabled = false,
  className,
  ref,
}: ChipsProps<Value>): ReactNode {
  const fallbackName = useId();
  return (
    <div ref={ref} role="radiogroup" aria-label={label} className={clsx(styles.root, className)}>
      {options.map((option) => (
        <label key={option.value} className={styles.chip}>
          <input
            type="radio"
            className={styles.input}
            name={name ?? fallbackName}
            value={option.value}
            checked={option.value === value}
            disabled={isDisabled}
            onChange={() => onChange(option.value)}
          />
          {option.label}{' '}
          {option.count !== undefined && (
            <span className={styles.count}>{option.count.toLocaleString('en-US')}</span>
          )}
        </label>
      ))}
    </div>
  );
}
