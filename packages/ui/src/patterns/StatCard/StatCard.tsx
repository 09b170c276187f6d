import { assignInlineVars } from '@vanilla-extract/dynamic';
import { clsx } from 'clsx';
import { ArrowDownRight, ArrowRight, ArrowUpRight, type LucideIcon } from 'lucide-react';
import { useId, type ReactNode, type Ref } from 'react';
import { useFormat } from '../../messages/use-format';
import { Card } from '../../primitives/Card/Card';
import { Glyph, type IconSource } from '../../primitives/Icon/Glyph';
import { Skeleton } from '../../primitives/Skeleton/Skeleton';
import type { RootProps } from '../../theme/root-props';
import type { Tone } from '../../theme/tones';
import * as styles from './StatCard.css';

export interface StatTrend {
  /** The change: `12.5` reads "+12.5%". */
  percent: number;
  /** What it is measured against, such as "vs last month". */
  label: string;
  /** What changed, where that is not the card's own value, such as "3 joined this month". */
  figure?: string;
}

export interface StatCardProps extends RootProps {
  /** What the figure counts. */
  label: string;
  /** A number gets thousands separators. Leave it out while loading to show a skeleton. */
  value?: number | string;
  /** A line of context under the value. */
  description?: string;
  /** The change since an earlier period. */
  trend?: StatTrend;
  /** Keeps room for this many lines under the value, so that the page holds still as it loads. */
  footerLines?: number;
  /** Shown beside the label when there is room. */
  icon?: IconSource;
  /** Colors the icon. Default `accent`. */
  tone?: Tone;
  ref?: Ref<HTMLDivElement>;
}

const CHANGE = {
  style: 'unit',
  unit: 'percent',
  signDisplay: 'exceptZero',
  maximumFractionDigits: 1,
} as const;

/** One headline figure, with how it has moved. */
export function StatCard({
  label,
  value,
  description,
  trend,
  footerLines,
  icon,
  tone = 'accent',
  className,
  ref,
  ...root
}: StatCardProps): ReactNode {
  const format = useFormat();
  const labelId = useId();
  const isLoading = value === undefined;
  const figure = typeof value === 'number' ? format.number(value) : (value ?? '');
  return (
    <Card
      {...root}
      ref={ref}
      role="group"
      aria-labelledby={labelId}
      aria-busy={isLoading}
      className={clsx(styles.root, className)}
    >
      <div className={styles.header}>
        <span id={labelId}>{label}</span>
        {icon && (
          <Glyph icon={icon} aria-hidden className={clsx(styles.icon, styles.iconTone[tone])} />
        )}
      </div>
      <div
        className={styles.value}
        style={assignInlineVars({ [styles.characters]: String(figure.length || 1) })}
      >
        {isLoading ? <Skeleton width="50%" /> : figure}
      </div>
      <div className={styles.footer} style={{ minHeight: footerLines && `${footerLines}lh` }}>
        {isLoading ? <Skeleton width="70%" /> : trend && <Trend {...trend} />}
        {!isLoading && description && <span>{description}</span>}
      </div>
    </Card>
  );
}

function Trend({ percent, label, figure }: StatTrend): ReactNode {
  const format = useFormat();
  const [Arrow, tone] = directionOf(percent);
  return (
    <>
      {figure && <span className={styles.trendFigure}>{figure} </span>}
      <span className={clsx(styles.trend, styles.trendTone[tone])}>
        <Arrow aria-hidden size="1.2em" />
        {format.number(percent, CHANGE)}
      </span>{' '}
      <span>{label}</span>
    </>
  );
}

function directionOf(percent: number): [LucideIcon, Tone] {
  if (percent > 0) return [ArrowUpRight, 'positive'];
  return percent < 0 ? [ArrowDownRight, 'critical'] : [ArrowRight, 'neutral'];
}

/** Lays stat cards out two abreast on a phone and in one row on a laptop. */
export function StatGroup({ className, ...root }: RootProps & { children: ReactNode }): ReactNode {
  return <div {...root} className={clsx(styles.group, className)} />;
}
