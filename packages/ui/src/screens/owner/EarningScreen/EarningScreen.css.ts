import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';

const { color, space } = vars;

export const layout = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: space[5],
  '@media': { [media.lg]: { gridTemplateColumns: 'minmax(0, 6fr) minmax(0, 5fr)' } },
});

export const recipe = style({
  height: 'auto',
  paddingBlock: space[3],
  justifyContent: 'start',
  textAlign: 'start',
});

export const row = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'start',
  gap: space[2],
});

export const kiosk = style({
  vars: {
    [color.text.secondary]: color.brand.text,
    [color.chart.series1]: color.brand.text,
    [color.tone.accent.solid]: color.brand.text,
    [color.tone.neutral.softHover]: `color-mix(in oklab, ${color.brand.text} 20%, transparent)`,
  },
  display: 'grid',
  gap: space[3],
  padding: space[5],
  borderRadius: vars.radius.card,
  background: color.brand.surface,
  color: color.brand.text,
});

export const transparent = style({ background: 'none' });
