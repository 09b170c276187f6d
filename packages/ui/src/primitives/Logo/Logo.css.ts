import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const root = base.style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: '0.45em',
  flex: 'none',
  fontWeight: vars.font.weight.bold,
  letterSpacing: vars.font.tracking.tight,
  lineHeight: 1,
});

export const size = base.styleVariants({
  sm: { fontSize: vars.font.size.lg },
  md: { fontSize: vars.font.size.xl },
  lg: { fontSize: vars.font.size['3xl'] },
});

export const mark = base.style({
  width: '1.7em',
  height: '1.7em',
  fill: vars.color.tone.accent.onSolid,
});

export const tile = base.style({ fill: vars.color.tone.accent.solid });

export const smile = base.style({
  fill: 'none',
  stroke: vars.color.tone.accent.onSolid,
  strokeWidth: 2.6,
  strokeLinecap: 'round',
});
