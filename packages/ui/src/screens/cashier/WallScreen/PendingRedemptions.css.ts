import { style } from '../../../theme/layered';
import { vars } from '../../../theme/tokens.css';

export const root = style({ flex: '1.3 1 19rem', minWidth: 0 });

export const card = style({
  flex: 1,
  display: 'flex',
  flexDirection: 'column',
  overflow: 'hidden',
});

export const empty = style({ marginBlock: 'auto' });

export const list = style({ padding: 0, listStyle: 'none' });

export const row = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: vars.space[3],
  padding: vars.space[4],
  boxShadow: `0 1px ${vars.color.border.subtle}`,
});

export const text = style({
  flex: '1 1 10rem',
  display: 'grid',
  lineHeight: vars.font.lineHeight.snug,
  overflowWrap: 'anywhere',
});
