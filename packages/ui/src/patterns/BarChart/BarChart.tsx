import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { Chart, type ChartProps } from '../Chart/Chart';
import { seriesColors } from '../Chart/Chart.css';
import type { ValueAxis } from '../Chart/chart-data';
import * as styles from './BarChart.css';

export type BarChartProps = ChartProps;

/** Compares counts across days or categories. Fills the width of its parent. */
export function BarChart(props: BarChartProps): ReactNode {
  return (
    <Chart {...props}>
      {(axis, active) => (
        <div className={styles.columns}>
          {props.categories.map((_, column) => (
            <div
              key={column}
              className={styles.column}
              data-active={column === active || undefined}
            >
              {props.series.map(({ name, values }, index) => (
                <span
                  key={name}
                  className={clsx(styles.bar, seriesColors[index])}
                  style={barExtent(values[column] ?? 0, axis)}
                />
              ))}
            </div>
          ))}
        </div>
      )}
    </Chart>
  );
}

function barExtent(value: number, { position }: ValueAxis): CSSProperties {
  const top = position(Math.max(0, value));
  const height = position(Math.min(0, value)) - top;
  // A bar below zero is rounded at its foot.
  return { top: `${top}%`, height: `${height}%`, scale: value < 0 ? '1 -1' : undefined };
}
