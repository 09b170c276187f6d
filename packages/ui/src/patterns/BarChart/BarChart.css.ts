import { style } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const columns = style({ position: 'absolute', inset: 0, display: 'flex' });

export const column = style({
  display: 'flex',
  flex: 1,
  justifyContent: 'center',
  columnGap: '4%',
  minWidth: 0,
  borderRadius: vars.radius.sm,
  selectors: { '&[data-active]': { background: vars.color.surface.hover } },
});

export const bar = style({
  position: 'relative',
  width: '36%',
  maxWidth: vars.space[10],
  borderRadius: `${vars.space[1]} ${vars.space[1]} 0 0`,
  background: 'currentColor',
  selectors: { '&:only-child': { width: '68%' } },
});
