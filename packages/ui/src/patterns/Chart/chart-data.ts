import { scaleLinear } from 'd3-scale';

export interface ChartSeries {
  name: string;
  /** One value for each of the chart's `categories`. */
  values: readonly number[];
}

/** Maps a value to its distance from the top of the plot, in percent. */
export interface ValueAxis {
  ticks: number[];
  position: (value: number) => number;
}

const VALUE_TICKS = 3;
const CATEGORY_TICKS = 4;

/** Always includes zero, so that a small change never looks like a large one. */
export function createValueAxis(series: readonly ChartSeries[]): ValueAxis {
  const values = series.flatMap((one) => one.values);
  const low = Math.min(0, ...values);
  const high = Math.max(0, ...values);
  const isWhole = values.every(Number.isInteger);
  const scale = scaleLinear([low, high > low ? high : 1], [100, 0]).nice(VALUE_TICKS);
  const ticks = scale.ticks(VALUE_TICKS).filter((tick) => !isWhole || Number.isInteger(tick));
  return { ticks, position: scale };
}

/** The middle of a category's column, in percent from the left. */
export function columnCenter(index: number, count: number): number {
  return ((index + 0.5) / count) * 100;
}

/** The few categories that get a label under the plot, evenly spaced. */
export function labeledColumns(count: number): number[] {
  const step = Math.ceil(count / CATEGORY_TICKS);
  const first = Math.floor(((count - 1) % step) / 2);
  return Array.from({ length: Math.ceil(count / step) || 0 }, (_, tick) => first + tick * step);
}
