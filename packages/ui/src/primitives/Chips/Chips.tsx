import { clsx } from 'clsx';
import { useId, type ReactNode, type Ref } from 'react';
import { useFormat } from '../../messages/use-format';
import type { RootProps } from '../../theme/root-props';
import * as styles from './Chips.css';

export interface ChipOption<Value extends string> {
  value: Value;
  label: string;
  /** How many results this choice would show. */
  count?: number;
}

export interface ChipsProps<Value extends string> extends RootProps {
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
  ...root
}: ChipsProps<Value>): ReactNode {
  const format = useFormat();
  const fallbackName = useId();
  return (
    <div
      {...root}
      ref={ref}
      role="radiogroup"
      aria-label={label}
      className={clsx(styles.root, className)}
    >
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
            <span className={styles.count}>{format.number(option.count)}</span>
          )}
        </label>
      ))}
    </div>
  );
}
