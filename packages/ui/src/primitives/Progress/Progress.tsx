import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import { useFormat } from '../../messages/use-format';
import type { RootProps } from '../../theme/root-props';
import type { Size, Tone } from '../../theme/tones';
import * as styles from './Progress.css';

export interface ProgressProps extends RootProps {
  /** What is being measured. */
  label: string;
  /** Keeps the label and the value for screen readers only. */
  isLabelHidden?: boolean;
  /** Leave out while the amount is unknown. */
  value?: number;
  /** Defaults to 100. */
  max?: number;
  /** Says the value in words, such as "40 of 120 rows". Defaults to a percentage. */
  valueLabel?: string;
  /** Defaults to `accent`. */
  tone?: Tone;
  /** Defaults to `md`. */
  size?: Size;
  ref?: Ref<HTMLDivElement>;
}

/** How far a task has come, or how much of an allowance is used. */
export function Progress({
  label,
  isLabelHidden,
  value,
  max = 100,
  valueLabel,
  tone = 'accent',
  size = 'md',
  className,
  ref,
  ...root
}: ProgressProps): ReactNode {
  const format = useFormat();
  const current = value === undefined ? undefined : Math.max(0, Math.min(value, max));
  const percent = current && (current * 100) / max;
  const valueText =
    valueLabel ??
    (percent === undefined
      ? undefined
      : format.number(Math.floor(percent), { style: 'unit', unit: 'percent' }));
  return (
    <div
      {...root}
      ref={ref}
      role="progressbar"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={current}
      aria-valuetext={valueText}
      className={clsx(styles.root, className)}
    >
      {!isLabelHidden && (
        <div className={styles.labels}>
          <span className={styles.label}>{label}</span>
          <span className={styles.value}>{valueText}</span>
        </div>
      )}
      <div className={clsx(styles.track, styles.size[size])}>
        <div
          className={clsx(
            styles.fill,
            styles.tone[tone],
            percent === undefined && styles.indeterminate,
          )}
          style={percent === undefined ? undefined : { width: `${percent}%` }}
        />
      </div>
    </div>
  );
}
