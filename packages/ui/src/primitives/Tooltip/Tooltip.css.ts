import { keyframes } from '@vanilla-extract/css';
import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

const appear = keyframes({ from: { opacity: 0, scale: '0.96' } });

export const root = base.style({
  zIndex: vars.zIndex.popover,
  maxWidth: '20em',
  padding: `${vars.space[1]} ${vars.space[2]}`,
  // Transparent, so that forced colors draws it.
  border: '1px solid transparent',
  borderRadius: vars.radius.sm,
  background: vars.color.surface.inverse,
  color: vars.color.text.inverse,
  fontSize: vars.font.size.sm,
  fontWeight: vars.font.weight.medium,
  animation: `${appear} ${vars.motion.duration.fast} ${vars.motion.easing.standard}`,
});
