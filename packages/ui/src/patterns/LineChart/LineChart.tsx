import { clsx } from 'clsx';
import { area, curveMonotoneX } from 'd3-shape';
import type { ReactNode } from 'react';
import { Chart, type ChartProps } from '../Chart/Chart';
import { seriesColors } from '../Chart/Chart.css';
import { columnCenter, type ChartSeries, type ValueAxis } from '../Chart/chart-data';
import * as styles from './LineChart.css';

export type LineChartProps = ChartProps;

/** Shows how one or two quantities move over time. Fills the width of its parent. */
export function LineChart(props: LineChartProps): ReactNode {
  return (
    <Chart {...props}>
      {(axis, active) => (
        <>
          <Lines series={props.series} axis={axis} count={props.categories.length} />
          {active !== undefined && (
            <div
              className={styles.cursor}
              style={{ left: `${columnCenter(active, props.categories.length)}%` }}
            >
              {props.series.map(({ name, values }, index) => (
                <span
                  key={name}
                  className={clsx(styles.dot, seriesColors[index])}
                  style={{ top: `${axis.position(values[active] ?? 0)}%` }}
                />
              ))}
            </div>
          )}
        </>
      )}
    </Chart>
  );
}

interface LinesProps {
  series: readonly ChartSeries[];
  axis: ValueAxis;
  count: number;
}

function Lines({ series, axis, count }: LinesProps): ReactNode {
  const fill = area<number>()
    .x((_, index) => columnCenter(index, count))
    .y0(axis.position(0))
    .y1(axis.position)
    .curve(curveMonotoneX);
  const stroke = fill.lineY1();

  return (
    <svg className={styles.canvas} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
      {series.map(({ name, values }, index) => (
        <g key={name} className={seriesColors[index]}>
          {index === 0 && <path className={styles.area} d={fill(values) ?? undefined} />}
          <path
            className={clsx(styles.line, index > 0 && styles.dashed)}
            d={stroke(values) ?? undefined}
          />
        </g>
      ))}
    </svg>
  );
}
