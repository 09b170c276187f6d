import { assignInlineVars } from '@vanilla-extract/dynamic';
import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import { pointsBalanceMessages } from '../../messages/en/points-balance';
import { useFormat } from '../../messages/use-format';
import { useMessages } from '../../messages/use-messages';
import type { RootProps } from '../../theme/root-props';
import type { Size } from '../../theme/tones';
import * as styles from './PointsBalance.css';
import { useCountUp } from './use-count-up';

export interface PointsBalanceProps extends RootProps {
  /** The balance to show. */
  points: number;
  /** Shown above the figure. Defaults to "Available Points". */
  label?: string;
  /** The largest that the figure gets; a long one shrinks to fit. */
  size?: Size;
  ref?: Ref<HTMLDivElement>;
}

/** A balance that counts up to its value. Screen readers hear each new value once. */
export function PointsBalance({
  points,
  label: ownLabel,
  size = 'md',
  className,
  ref,
  ...root
}: PointsBalanceProps): ReactNode {
  const format = useFormat();
  const texts = useMessages(pointsBalanceMessages);
  const label = ownLabel ?? texts.label;
  const count = useCountUp(points);
  const figure = format.number(points);

  return (
    <div
      {...root}
      ref={ref}
      role="status"
      aria-label={label}
      className={clsx(styles.root, className)}
    >
      <span className={styles.label}>{label}</span>
      <span
        className={clsx(styles.figure, styles.size[size])}
        style={assignInlineVars({ [styles.characters]: String(figure.length) })}
        data-count={count === points ? undefined : format.number(count)}
      >
        {figure}
      </span>
    </div>
  );
}
