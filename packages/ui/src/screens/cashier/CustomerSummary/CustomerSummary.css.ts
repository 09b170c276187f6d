import { style } from '../../../theme/layered';
import { vars } from '../../../theme/tokens.css';

export const root = style({ display: 'flex', alignItems: 'center', gap: vars.space[3] });

export const names = style({
  flex: 1,
  minWidth: 0,
  lineHeight: vars.font.lineHeight.snug,
  overflowWrap: 'anywhere',
});
