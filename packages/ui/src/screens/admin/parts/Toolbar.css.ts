import { style } from '../../../theme/layered';
import { tabularFigures } from '../../../theme/mixins';
import { vars } from '../../../theme/tokens.css';

export const root = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${vars.space[3]} ${vars.space[4]}`,
});

export const searchGroup = style({
  display: 'flex',
  flex: '0 1 32rem',
  gap: vars.space[2],
  minWidth: 0,
});

export const search = style({ flex: 1 });

export const count = style({
  ...tabularFigures,
  marginLeft: 'auto',
  color: vars.color.text.secondary,
  fontSize: vars.font.size.sm,
});
