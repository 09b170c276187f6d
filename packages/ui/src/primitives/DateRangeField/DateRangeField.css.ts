import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const parts = base.style({ display: 'flex', flexWrap: 'wrap', gap: vars.space[2] });

export const part = base.style({ flex: '1 1 10em', minWidth: 0 });

export const dates = base.style({
  display: 'flex',
  flex: '2 1 20em',
  gap: vars.space[2],
  minWidth: 0,
});
