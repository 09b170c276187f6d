import { createVar } from '@vanilla-extract/css';
import { style, styleVariants } from '../../theme/layered';
import { hairline, stretchedButton, tabularFigures, transition } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

const { color, font, space } = vars;
const NARROW = '(max-width: 30em)';

export const characters = createVar();

export const root = style({
  position: 'relative',
  containerType: 'inline-size',
  border: hairline,
  borderRadius: vars.radius.card,
  background: color.surface.raised,
  overflow: 'clip',
  ...transition('scale', 'border-color'),
  selectors: {
    '&[data-pressable]': { borderColor: color.tone.accent.border, boxShadow: vars.shadow.control },
    '&[data-pressable]:hover': { borderColor: color.tone.accent.solid },
    '&[data-pressable]:has([data-pressed])': { scale: '0.99' },
    '&[data-pressable]:has(:focus-visible)': {
      outline: `2px solid ${color.focus}`,
      outlineOffset: 2,
    },
  },
});

export const layout = style({
  display: 'grid',
  gridTemplateColumns: '7em minmax(0, 1fr)',
  height: '100%',
  '@container': { [NARROW]: { gridTemplateColumns: '4.75em minmax(0, 1fr)' } },
});

export const stub = style({
  display: 'grid',
  placeContent: 'center',
  gap: space.half,
  padding: space[2],
  containerType: 'inline-size',
  textAlign: 'center',
  // Half-circles bitten out of the edge, like a torn-off coupon.
  mask: 'radial-gradient(circle 4px at 100% 50%, transparent 95%, black) 0 50% / 100% 14px',
});

export const stubTone = styleVariants({
  lit: { background: color.brand.surface, color: color.brand.text },
  dimmed: { background: color.tone.neutral.soft, color: color.text.secondary },
});

export const figure = style({
  ...tabularFigures,
  fontSize: `min(${font.size['3xl']}, 145cqi / ${characters})`,
  fontWeight: font.weight.bold,
  letterSpacing: font.tracking.tight,
  lineHeight: 1,
  whiteSpace: 'nowrap',
});

export const caption = style({ fontSize: font.size.xs, fontWeight: font.weight.medium });

export const body = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[3],
  padding: `${space[4]} ${space[5]}`,
  selectors: { '&[data-stacked="true"]': { flexDirection: 'column', alignItems: 'stretch' } },
  '@container': {
    [NARROW]: { flexDirection: 'column', alignItems: 'stretch', paddingInline: space[4] },
  },
});

export const words = style({ flex: 1, overflowWrap: 'anywhere' });

export const dimmedTitle = style({ color: color.text.secondary });

export const button = style(stretchedButton);
