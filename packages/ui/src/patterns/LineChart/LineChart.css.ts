import { style } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const canvas = style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  overflow: 'visible',
});

export const area = style({ fill: 'currentColor', opacity: 0.1 });

export const line = style({
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 2,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
  vectorEffect: 'non-scaling-stroke',
});

export const dashed = style({ strokeDasharray: '4 5' });

export const cursor = style({
  position: 'absolute',
  insetBlock: 0,
  borderLeft: `1px solid ${vars.color.border.strong}`,
});

export const dot = style({
  position: 'absolute',
  width: vars.space[3],
  height: vars.space[3],
  border: `2px solid ${vars.color.surface.raised}`,
  borderRadius: vars.radius.full,
  background: 'currentColor',
  transform: 'translate(-50%, -50%)',
});
