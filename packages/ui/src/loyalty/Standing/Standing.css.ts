import { createVar, keyframes } from '@vanilla-extract/css';
import { style } from '../../theme/layered';
import { clampLines } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

const { color, font, motion } = vars;

export const columns = createVar();

// Sized in em, so that it suits the kiosk and the owner's preview alike.
export const card = style({
  display: 'grid',
  gridTemplateColumns: `repeat(${columns}, 1fr)`,
  gap: '0.5em',
  width: `min(100%, ${columns} * 3.6em)`,
  padding: '0.8em',
  borderRadius: '1em',
  background: color.surface.raised,
  boxShadow: vars.shadow.overlay,
  color: color.text.accent,
});

const thump = keyframes({ from: { scale: '1.5', rotate: '-30deg' } });

export const stamp = style({
  display: 'grid',
  placeItems: 'center',
  aspectRatio: '1',
  border: `1.5px dashed ${color.tone.accent.border}`,
  borderRadius: vars.radius.full,
  color: color.tone.accent.border,
  // Gaining a transform would lay the page out, at each end of the animation.
  scale: '1',
  rotate: '0deg',
  selectors: {
    '&[data-stamped]': {
      border: '1.5px solid transparent',
      background: color.text.accent,
      color: color.surface.raised,
      animation: `${thump} ${motion.duration.fast} ${motion.easing.spring}`,
    },
  },
});

export const glyph = style({ width: '48%', height: '48%' });

export const twoLines = style(clampLines(2));

export const perk = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: '0.4em',
  padding: '0.2em 0.8em',
  borderRadius: '1em',
  background: color.brand.text,
  color: color.brand.surface,
  fontSize: font.size.sm,
  fontWeight: font.weight.semibold,
});
