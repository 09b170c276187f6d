import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const panel = base.style({ minWidth: 'max(14em, var(--radix-popper-anchor-width))' });

// The padding keeps a checkbox's focus ring inside the scrolling box.
export const list = base.style({
  maxHeight: '15em',
  margin: `calc(-1 * ${vars.space[1]})`,
  padding: vars.space[1],
  overflowY: 'auto',
});

export const shortcuts = base.style({
  paddingTop: vars.space[3],
  borderTop: `1px solid ${vars.color.border.subtle}`,
  fontSize: vars.font.size.sm,
});
