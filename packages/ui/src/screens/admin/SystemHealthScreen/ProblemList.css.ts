import { style } from '../../../theme/layered';
import { vars } from '../../../theme/tokens.css';

export const list = style({ padding: 0, listStyle: 'none' });

export const row = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${vars.space[2]} ${vars.space[4]}`,
  paddingBlock: vars.space[3],
  borderTop: `1px solid ${vars.color.border.subtle}`,
  ':last-child': { paddingBottom: 0 },
});

export const about = style({ flex: '1 1 18rem', minWidth: 0, overflowWrap: 'anywhere' });
