import type { CSSProperties, StyleRule } from '@vanilla-extract/css';
import { vars } from './tokens.css';

/** The keyboard focus outline. The theme already draws it on every `:focus-visible` element. */
export const focusRing = {
  outline: `2px solid ${vars.color.focus}`,
  outlineOffset: 2,
} satisfies CSSProperties;

export const hairline = `1px solid ${vars.color.border.default}`;

export const tabularFigures = { fontVariantNumeric: 'tabular-nums' } satisfies CSSProperties;

export const truncate = {
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
} satisfies CSSProperties;

/** Ends in an ellipsis after this many lines. Browsers still need the prefixed properties. */
export function clampLines(lines: number): StyleRule {
  const prefixed: Record<string, string | number> = {
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: lines,
  };
  return { display: '-webkit-box', overflow: 'hidden', ...prefixed };
}

export const visuallyHidden = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
} satisfies CSSProperties;

/** A quick transition of the given CSS properties. */
export function transition(...properties: string[]): StyleRule {
  return {
    transitionProperty: properties.join(', '),
    transitionDuration: vars.motion.duration.fast,
    transitionTimingFunction: vars.motion.easing.standard,
  };
}

/** A button that reads as plain text and takes presses all over its positioned ancestor. */
export const stretchedButton = {
  padding: 0,
  border: 0,
  outline: 0,
  background: 'none',
  textAlign: 'start',
  cursor: 'pointer',
  ':disabled': { cursor: 'not-allowed' },
  '::after': { content: '""', position: 'absolute', inset: 0, zIndex: 1 },
} satisfies StyleRule;
