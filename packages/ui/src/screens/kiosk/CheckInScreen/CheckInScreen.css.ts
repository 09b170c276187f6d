import { keyframes } from '@vanilla-extract/css';
import { globalStyle, style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { hairline, transition } from '../../../theme/mixins';
import { vars } from '../../../theme/tokens.css';

const { color, font, space } = vars;

const shake = keyframes({
  '15%, 55%': { translate: '-10px' },
  '35%, 75%': { translate: '10px' },
  '90%': { translate: '-3px' },
});

export const card = style({
  '@media': {
    [media.motion]: {
      selectors: { '&[data-shaking]': { animation: `${shake} 450ms ease-in-out` } },
    },
  },
});

export const consent = style({
  position: 'relative',
  padding: space[4],
  border: hairline,
  borderRadius: vars.radius.control,
  background: color.surface.raised,
  fontSize: font.size.lg,
  ...transition('background-color', 'border-color'),
  selectors: {
    '&:has(:checked)': { borderColor: color.tone.accent.solid, background: color.tone.accent.soft },
  },
});

globalStyle(`${consent} label`, {
  fontSize: font.size.xs,
  paddingLeft: space[3],
  fontWeight: font.weight.regular,
  color: color.text.secondary,
});

// The whole box is a target, and the input stays above the label that is stretched over it.
globalStyle(`${consent} input`, { zIndex: 1, position: 'relative' });
globalStyle(`${consent} label::after`, { content: '""', position: 'absolute', inset: 0 });

export const buttons = style({ display: 'grid', gridTemplateColumns: 'auto 1fr', gap: space[3] });

export const legalLink = style({ minHeight: vars.size.control.sm, fontSize: font.size.sm });

export const problems = style({ display: 'grid', gap: space[2], paddingInlineStart: '1.2em' });

export const greeting = style({ paddingBlock: space[4] });
