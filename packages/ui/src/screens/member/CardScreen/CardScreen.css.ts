import { style } from '../../../theme/layered';
import { tabularFigures } from '../../../theme/mixins';
import { vars } from '../../../theme/tokens.css';

const { color, font, space } = vars;

export const balance = style({
  fontSize: font.size.display,
  fontWeight: font.weight.bold,
  lineHeight: 1,
  letterSpacing: font.tracking.tight,
});

export const pass = style({
  display: 'grid',
  gridTemplateColumns: '9.5rem minmax(0, 1fr)',
  alignItems: 'center',
  paddingInlineEnd: space[3],
  overflow: 'clip',
  borderRadius: vars.radius.card,
  background: '#fff',
  color: '#1c1917',
});

export const digits = style({
  ...tabularFigures,
  fontSize: font.size.xl,
  fontWeight: font.weight.bold,
});

export const row = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'center',
  gap: space[3],
  paddingBlock: space[3],
  borderTop: `1px solid ${color.border.subtle}`,
  overflowWrap: 'anywhere',
});
