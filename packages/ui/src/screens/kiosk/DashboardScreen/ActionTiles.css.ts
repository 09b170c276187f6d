import type { StyleRule } from '@vanilla-extract/css';
import { style, styleVariants } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { focusRing, hairline, stretchedButton, transition } from '../../../theme/mixins';
import { vars } from '../../../theme/tokens.css';
import { UPRIGHT } from '../KioskFrame/KioskFrame.css';

const { color, font, space } = vars;

export const grid = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: space[3],
});

const tile = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: space[3],
  padding: `${space[3]} ${space[5]}`,
  border: hairline,
  borderRadius: vars.radius.card,
  boxShadow: vars.shadow.control,
  fontWeight: font.weight.semibold,
  lineHeight: font.lineHeight.snug,
  userSelect: 'none',
  ...transition('scale', 'background-color'),
  selectors: {
    '&:has([data-pressed])': { scale: '0.98' },
    '&:has(:focus-visible)': focusRing,
    '&:has(:disabled)': {
      borderColor: 'transparent',
      background: color.tone.neutral.soft,
      boxShadow: 'none',
      color: color.text.secondary,
    },
  },
  '@media': { [media.belowSm]: { paddingInline: space[4] } },
});

const wide = style({
  gridColumn: '1 / -1',
  gap: space[4],
  minHeight: 'clamp(5.25rem, 14vmin, 7rem)',
  fontSize: font.size.xl,
  '@media': { [UPRIGHT]: { gridColumn: 'auto', minHeight: '8rem' } },
});

const hovered = (background: string): StyleRule => ({
  '@media': { [media.hover]: { ':hover': { background } } },
});

const plain = style({ background: color.surface.raised, ...hovered(color.tone.accent.soft) });

export const variant = styleVariants({
  main: [
    tile,
    wide,
    {
      borderColor: 'transparent',
      background: color.tone.accent.solid,
      color: color.tone.accent.onSolid,
      ...hovered(color.tone.accent.solidHover),
    },
  ],
  wide: [tile, wide, plain],
  half: [tile, plain, { minHeight: 'clamp(4rem, 10.5vmin, 5.5rem)' }],
});

export const words = style({ flex: 1, display: 'grid', minWidth: 0 });
export const hint = style({ fontSize: font.size.sm, fontWeight: font.weight.regular });

export const button = style(stretchedButton);
