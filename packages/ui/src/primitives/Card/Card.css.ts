import { base } from '../../theme/layered';
import { media } from '../../theme/media';
import { hairline } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const root = base.style({ minWidth: 0, border: hairline, borderRadius: vars.radius.card });

export const variant = base.styleVariants({
  outline: { background: vars.color.surface.raised },
  sunken: { borderColor: 'transparent', background: vars.color.surface.sunken },
});

export const padding = base.styleVariants({
  none: { overflow: 'clip' },
  sm: { padding: vars.space[3] },
  md: { padding: vars.space[4], '@media': { [media.sm]: { padding: vars.space[5] } } },
  lg: { padding: vars.space[5], '@media': { [media.sm]: { padding: vars.space[8] } } },
});

export const highlighted = base.style({
  outline: `2px solid ${vars.color.tone.accent.solid}`,
  outlineOffset: -1,
  boxShadow: `0 0 0 5px ${vars.color.tone.accent.softHover}`,
});
