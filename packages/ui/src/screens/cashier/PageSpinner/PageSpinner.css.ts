import { style } from '../../../theme/layered';
import { vars } from '../../../theme/tokens.css';

export const root = style({
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: vars.space[3],
  minHeight: '24rem',
  color: vars.color.text.secondary,
});
