import { clsx } from 'clsx';
import { Calendar } from 'lucide-react';
import type { ReactNode } from 'react';
import { Icon } from '../Icon/Icon';
import { TextField, type TextFieldProps } from '../TextField/TextField';
import * as styles from './DateField.css';

export interface DateFieldProps extends Omit<
  TextFieldProps,
  'type' | 'suffix' | 'placeholder' | 'defaultValue'
> {
  /** `YYYY-MM-DD`, or an empty string while the date is missing or incomplete. */
  value: string;
  /** Called with the new value. */
  onChange: (value: string) => void;
  /** The earliest date that the calendar offers, as `YYYY-MM-DD`. */
  min?: string;
  /** The latest date that the calendar offers, as `YYYY-MM-DD`. */
  max?: string;
}

/** A calendar date with no time or zone, typed or chosen in the device's own picker. */
export function DateField({
  max = '9999-12-31',
  controlClassName,
  ...props
}: DateFieldProps): ReactNode {
  return (
    <TextField
      {...props}
      type="date"
      // Without a maximum, browsers take a year of six digits.
      max={max}
      controlClassName={clsx(styles.control, !props.value && styles.empty, controlClassName)}
      suffix={<Icon icon={Calendar} className={styles.icon} />}
    />
  );
}
