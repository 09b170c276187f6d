import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const root = base.style({
  position: 'absolute',
  inset: 0,
  overflow: 'hidden',
  pointerEvents: 'none',
});

export const player = base.style({ width: '100%', height: '100%' });

const { series1, series2, series3, series4, series5 } = vars.color.chart;

export const pieceColors = base.styleVariants({
  1: { fill: series1 },
  2: { fill: series2 },
  3: { fill: series3 },
  4: { fill: series4 },
  5: { fill: series5 },
});
