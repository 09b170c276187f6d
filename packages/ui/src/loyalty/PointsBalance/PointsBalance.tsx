import { formatNumber } from '@regulars/domain/points';
import { assignInlineVars } from '@vanilla-extract/dynamic';
import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import type { Size } from '../../theme/tones';
import * as styles from './PointsBalance.css';
import { useCountUp } from './use-count-up';

export interface PointsBalanceProps {
  /** The balance to show. */
  points: number;
  /** Shown above the figure. Defaults to "Available Points". */
  label?: string;
  /** The largest that the figure gets; a long one shrinks to fit. */
  size?: Size;
  className?: string;
  ref?: Ref<HTMLDivElement>;
}

/** A balance that counts up to its value. Screen readers hear each new value once. */
export function PointsBalance({
  points,
  label = 'Available Points',
  size = 'md',
  className,
  ref,
}: PointsBalanceProps): ReactNode {
  const count = useCountUp(points);
  const figure = formatNumber(points);

  return (
    <div ref={ref} role="status" aria-label={label} className={clsx(styles.root, className)}>
      <span className={styles.label}>{label}</span>
      <span
        className={clsx(styles.figure, styles.size[size])}
        style={assignInlineVars({ [styles.characters]: String(figure.length) })}
        data-count={count === points ? undefined : formatNumber(count)}
      >
        {figure}
      </span>
    </div>
  );
}
