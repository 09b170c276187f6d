import { base } from '../../theme/layered';
import { tabularFigures } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const boxes = base.style({ display: 'flex', gap: vars.space[2] });

export const box = base.style({
  maxWidth: vars.size.control.lg,
  height: `calc(${vars.size.control.lg} + ${vars.space[2]})`,
  padding: 0,
  fontSize: vars.font.size['2xl'],
  fontWeight: vars.font.weight.semibold,
  textAlign: 'center',
  ...tabularFigures,
});
