import { base } from '../../theme/layered';
import { media } from '../../theme/media';
import { vars } from '../../theme/tokens.css';

export const root = base.style({
  display: 'flex',
  flexDirection: 'column',
  gap: vars.space[5],
  width: '100%',
  marginInline: 'auto',
  padding: `${vars.space[5]} ${vars.space[4]} ${vars.space[12]}`,
  '@media': {
    [media.md]: {
      gap: vars.space[6],
      padding: `${vars.space[8]} ${vars.space[8]} ${vars.space[16]}`,
    },
  },
});

export const size = base.styleVariants({
  sm: { maxWidth: '56rem' },
  md: { maxWidth: '80rem' },
  lg: { maxWidth: '110rem' },
});

export const header = base.style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${vars.space[3]} ${vars.space[6]}`,
});

export const heading = base.style({
  flex: '1 1 20rem',
  display: 'grid',
  gap: vars.space[1],
  minWidth: 0,
  overflowWrap: 'anywhere',
});

export const back = base.style({
  display: 'inline-flex',
  alignItems: 'center',
  justifySelf: 'start',
  gap: vars.space[1],
  paddingBlock: vars.space[1],
  borderRadius: vars.radius.sm,
  color: vars.color.text.secondary,
  fontSize: vars.font.size.sm,
  fontWeight: vars.font.weight.medium,
  textDecoration: 'none',
  ':hover': { color: vars.color.text.accent },
});

export const title = base.style({
  fontSize: vars.font.size['3xl'],
  fontWeight: vars.font.weight.bold,
  lineHeight: vars.font.lineHeight.snug,
  letterSpacing: vars.font.tracking.tight,
});

export const description = base.style({ maxWidth: '48em', color: vars.color.text.secondary });

export const actions = base.style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: vars.space[2],
});
