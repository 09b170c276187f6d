import { base } from '../../theme/layered';
import { hairline } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const panel = base.style({
  zIndex: vars.zIndex.popover,
  maxWidth: 'min(24em, var(--radix-popper-available-width))',
  maxHeight: 'var(--radix-popper-available-height)',
  padding: vars.space[4],
  overflowY: 'auto',
  border: hairline,
  borderRadius: vars.radius.card,
  outline: 'none',
  background: vars.color.surface.overlay,
  boxShadow: vars.shadow.floating,
});
