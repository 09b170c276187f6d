import { style } from '../../../theme/layered';
import { vars } from '../../../theme/tokens.css';

export const root = style({
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: vars.space[6],
  minHeight: '85dvh',
  padding: vars.space[6],
});

export const message = style({ maxWidth: '28em', textWrap: 'balance' });
