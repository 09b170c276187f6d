import { style } from '../../../theme/layered';
import { vars } from '../../../theme/tokens.css';

export const list = style({ padding: 0, listStyle: 'none' });

export const row = style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[3],
  minHeight: vars.space[16],
  paddingBlock: vars.space[2],
  borderTop: `1px solid ${vars.color.border.subtle}`,
});

export const names = style({ display: 'grid', flex: 1, minWidth: 0 });

export const end = style({
  display: 'flex',
  flex: 'none',
  alignItems: 'center',
  gap: vars.space[2],
});
