import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const popup = base.style({
  display: 'flex',
  flexDirection: 'column',
  width: 'var(--radix-popper-anchor-width)',
});

export const note = base.style({
  color: vars.color.text.secondary,
  fontSize: vars.font.size.sm,
  selectors: { '&:not(:empty)': { padding: vars.space[2] } },
});
