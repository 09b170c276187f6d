import { onBrand } from '../../../loyalty/Standing/on-brand';
import { style } from '../../../theme/layered';
import { vars } from '../../../theme/tokens.css';

const { color, font, space } = vars;

export const root = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 28rem)',
  justifyContent: 'center',
  alignContent: 'start',
  gap: space[6],
  minHeight: '100dvh',
  padding: `${space[3]} ${space[3]} ${space[10]}`,
  background: color.surface.canvas,
});

export const card = style({
  ...onBrand,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[4],
  padding: `${space[4]} ${space[5]} ${space[5]}`,
  borderRadius: vars.radius.overlay,
  boxShadow: vars.shadow.floating,
  overflowWrap: 'anywhere',
});

export const sign = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'center',
  minHeight: vars.size.control.md,
  marginInlineEnd: `calc(-1 * ${space[2]})`,
  fontSize: font.size.lg,
  fontWeight: font.weight.semibold,
});

export const below = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[8],
  paddingInline: space[2],
});

export const legalTitle = style({
  paddingBlock: space[3],
  color: color.text.accent,
  fontWeight: font.weight.medium,
  cursor: 'pointer',
});
