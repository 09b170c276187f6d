import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const root = base.style({
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  textAlign: 'center',
});

export const size = base.styleVariants({
  sm: { gap: vars.space[3], padding: `${vars.space[6]} ${vars.space[4]}` },
  md: { gap: vars.space[4], padding: `${vars.space[12]} ${vars.space[4]}` },
});

export const text = base.style({
  display: 'grid',
  gap: vars.space[1],
  maxWidth: '28em',
  overflowWrap: 'anywhere',
  textWrap: 'balance',
});

export const title = base.style({
  fontSize: vars.font.size.lg,
  fontWeight: vars.font.weight.semibold,
  lineHeight: vars.font.lineHeight.snug,
  selectors: { [`${size.sm} &`]: { fontSize: vars.font.size.md } },
});

export const description = base.style({ color: vars.color.text.secondary });
