import { style, styleVariants } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';

const STRIPE = '12.5%';
const { brand, tone } = vars.color;
const shade = `color-mix(in srgb, ${brand.text} 22%, ${brand.surface})`;

export const root = style({
  position: 'sticky',
  top: vars.space[3],
  display: 'none',
  gridTemplateRows: 'auto 1fr auto',
  height: `calc(100dvh - 2 * ${vars.space[3]})`,
  minHeight: '36rem',
  margin: vars.space[3],
  overflow: 'hidden',
  borderRadius: vars.radius.overlay,
  background: brand.surface,
  color: brand.text,
  '@media': { [media.lg]: { display: 'grid' } },
});

export const awning = style({
  height: '7rem',
  background: `repeating-linear-gradient(90deg, ${brand.text} 0 ${STRIPE}, ${shade} 0 calc(2 * ${STRIPE}))`,
  mask: `linear-gradient(black 0 0) top / 100% calc(100% - 2rem) no-repeat,
    radial-gradient(50% 100% at top, black 98%, transparent) left bottom / ${STRIPE} 2.05rem repeat-x`,
});

export const card = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(5, 1fr)',
  gap: vars.space[4],
  placeSelf: 'center',
  width: 'min(26rem, 72%)',
  padding: `${vars.space[10]} ${vars.space[6]}`,
  borderRadius: vars.radius.card,
  background: vars.color.surface.raised,
  boxShadow: vars.shadow.overlay,
  rotate: '-4deg',
});

const circle = style({
  display: 'grid',
  placeItems: 'center',
  aspectRatio: '1',
  borderRadius: '50%',
});

export const stamp = styleVariants({
  stamped: [
    circle,
    {
      background: tone.accent.solid,
      color: tone.accent.onSolid,
      selectors: { '&:nth-child(2n)': { rotate: '9deg' }, '&:nth-child(3n)': { rotate: '-8deg' } },
    },
  ],
  blank: [circle, { border: `2px dashed ${tone.neutral.border}` }],
  prize: [
    circle,
    {
      border: `2px solid ${tone.caution.border}`,
      background: tone.caution.soft,
      color: vars.color.text.caution,
    },
  ],
});

export const words = style({
  display: 'grid',
  gap: vars.space[3],
  padding: `0 ${vars.space[12]} ${vars.space[12]}`,
});

export const headline = style({
  maxWidth: '9em',
  fontSize: vars.font.size['4xl'],
  fontWeight: vars.font.weight.bold,
  lineHeight: vars.font.lineHeight.tight,
  letterSpacing: vars.font.tracking.tight,
});

export const pitch = style({ maxWidth: '24em', fontSize: vars.font.size.lg });
