import { base } from '../../theme/layered';
import { media } from '../../theme/media';
import { hairline, tabularFigures } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const root = base.style({
  display: 'grid',
  gridTemplateColumns: 'repeat(3, 1fr)',
  gridAutoRows: `minmax(${vars.size.control.md}, 1fr)`,
  gap: vars.space[3],
  '@media': { [media.belowSm]: { gap: vars.space[2] } },
});

const key = base.style({
  ...tabularFigures,
  display: 'grid',
  placeItems: 'center',
  padding: 0,
  borderRadius: vars.radius.control,
  fontWeight: vars.font.weight.semibold,
  lineHeight: 1,
  cursor: 'pointer',
  userSelect: 'none',
  touchAction: 'manipulation',
  selectors: {
    // No transition: a key has to answer the finger in the same frame.
    '&[data-pressed]': {
      borderColor: vars.color.tone.accent.solid,
      background: vars.color.tone.accent.softHover,
      color: vars.color.text.accent,
    },
    '&:disabled': { color: vars.color.text.disabled, cursor: 'not-allowed' },
  },
});

export const digit = base.style([
  key,
  {
    border: hairline,
    background: vars.color.surface.raised,
    boxShadow: vars.shadow.control,
    fontSize: vars.font.size['2xl'],
  },
]);

export const action = base.style([
  key,
  {
    border: '1px solid transparent',
    background: 'none',
    color: vars.color.text.secondary,
    fontSize: vars.font.size.md,
  },
]);
