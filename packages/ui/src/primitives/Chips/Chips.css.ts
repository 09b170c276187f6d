import { base } from '../../theme/layered';
import { media } from '../../theme/media';
import { focusRing, hairline, tabularFigures, transition } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const root = base.style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: vars.space[2],
  maxWidth: '100%',
  '@media': { [media.belowSm]: { flexWrap: 'nowrap', overflowX: 'auto', scrollbarWidth: 'none' } },
});

export const chip = base.style({
  position: 'relative',
  display: 'inline-flex',
  alignItems: 'center',
  gap: vars.space[2],
  minHeight: vars.size.control.sm,
  paddingInline: vars.space[3],
  border: hairline,
  borderRadius: vars.radius.full,
  background: vars.color.surface.raised,
  color: vars.color.text.secondary,
  fontSize: vars.font.size.sm,
  fontWeight: vars.font.weight.medium,
  whiteSpace: 'nowrap',
  ...transition('border-color'),
  selectors: {
    '&:hover': { borderColor: vars.color.border.strong },
    '&:has(:checked)': {
      borderColor: vars.color.tone.neutral.solid,
      background: vars.color.tone.neutral.solid,
      color: vars.color.tone.neutral.onSolid,
    },
    '&:has(:focus-visible)': focusRing,
    '&:has(:disabled)': { borderColor: vars.color.border.default, opacity: 0.5 },
  },
  '@media': {
    // The scrolling row would clip a ring outside the chip. Only the chosen chip takes focus.
    [media.belowSm]: {
      selectors: { '&:has(:focus-visible)': { outlineOffset: -4, outlineColor: 'currentColor' } },
    },
    [media.touch]: { minHeight: vars.size.control.md },
    [media.forcedColors]: {
      selectors: {
        '&:has(:checked)': {
          forcedColorAdjust: 'none',
          background: 'Highlight',
          color: 'HighlightText',
        },
      },
    },
  },
});

export const input = base.style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  margin: 0,
  opacity: 0,
  cursor: 'pointer',
  selectors: { '&:disabled': { cursor: 'not-allowed' } },
});

export const count = base.style({
  fontSize: vars.font.size.xs,
  fontWeight: vars.font.weight.regular,
  ...tabularFigures,
});
