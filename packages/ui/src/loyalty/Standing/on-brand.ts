import { vars } from '../../theme/tokens.css';

const { color } = vars;
const tint = (percent: number): string =>
  `color-mix(in srgb, ${color.brand.text} ${percent}%, transparent)`;

/** A surface in the store's color, on which ordinary components take its ink. */
export const onBrand = {
  vars: {
    [color.focus]: color.brand.text,
    [color.text.neutral]: color.brand.text,
    [color.text.secondary]: color.brand.text,
    [color.chart.series1]: color.brand.text,
    [color.tone.accent.solid]: color.brand.text,
    [color.tone.neutral.soft]: tint(12),
    [color.tone.neutral.softHover]: tint(22),
  },
  background: color.brand.surface,
  color: color.brand.text,
};
