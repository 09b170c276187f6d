import { style } from '../theme/layered';
import { hairline } from '../theme/mixins';
import { vars } from '../theme/tokens.css';

export const code = style({
  color: vars.color.text.secondary,
  fontFamily: vars.font.family.mono,
  fontSize: vars.font.size.xs,
});

export const swatch = style({
  width: vars.space[16],
  height: vars.space[8],
  border: hairline,
  borderRadius: vars.radius.sm,
  background: vars.color.surface.raised,
});

export const bar = style({ height: vars.space[4], background: vars.color.tone.accent.solid });

export const slider = style({
  width: vars.space[6],
  height: vars.space[6],
  marginRight: vars.space[16],
  borderRadius: vars.radius.full,
  background: vars.color.tone.accent.solid,
  transition: `translate ${vars.motion.duration.slow} ${vars.motion.easing.standard}`,
  selectors: { 'tr:hover &': { translate: vars.space[16] } },
});
