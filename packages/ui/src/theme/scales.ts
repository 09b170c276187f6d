const rem = (px: number): string => `${px / 16}rem`;

/** Shrinks to `min` px on a phone and reaches `max` px at a tablet's width. */
const fluid = (min: number, max: number): string =>
  `clamp(${rem(min)}, ${(max / 7.68).toFixed(2)}vw, ${rem(max)})`;

export const space = {
  half: rem(2),
  1: rem(4),
  2: rem(8),
  3: rem(12),
  4: rem(16),
  5: rem(20),
  6: rem(24),
  8: rem(32),
  10: rem(40),
  12: rem(48),
  16: rem(64),
};

export const defaultScale = {
  fontSize: {
    xs: rem(12),
    sm: rem(13.5),
    md: rem(15),
    lg: rem(17),
    xl: rem(20),
    '2xl': rem(24),
    '3xl': fluid(26, 30),
    '4xl': fluid(32, 40),
    display: fluid(48, 64),
  },
  size: {
    control: { sm: rem(32), md: rem(40), lg: rem(48) },
    icon: { sm: rem(16), md: rem(18), lg: rem(24) },
  },
  radius: { sm: '6px', control: '10px', card: '16px', overlay: '20px', full: '999px' },
};

/** For a tablet on a counter: read from a step away, with no target under 56 px. */
export const kioskScale: typeof defaultScale = {
  fontSize: {
    xs: rem(14),
    sm: fluid(15, 16),
    md: fluid(17, 19),
    lg: fluid(19, 22),
    xl: fluid(22, 26),
    '2xl': fluid(25, 32),
    '3xl': fluid(29, 42),
    '4xl': fluid(34, 58),
    display: fluid(76, 124),
  },
  size: {
    control: { sm: rem(56), md: fluid(56, 60), lg: fluid(60, 72) },
    icon: { sm: rem(20), md: rem(24), lg: rem(32) },
  },
  radius: { sm: '8px', control: '16px', card: '24px', overlay: '28px', full: '999px' },
};

export const font = {
  family: {
    sans: "'Bricolage Grotesque Variable', system-ui, sans-serif",
    mono: 'ui-monospace, SFMono-Regular, Menlo, Consolas, monospace',
  },
  weight: { regular: '400', medium: '500', semibold: '600', bold: '700' },
  lineHeight: { tight: '1.08', snug: '1.25', normal: '1.45' },
  tracking: { tight: '-0.015em', wide: '0.06em' },
};

export const motion = {
  duration: { fast: '150ms', normal: '200ms', slow: '250ms' },
  easing: { standard: 'cubic-bezier(0.2, 0, 0, 1)', spring: 'cubic-bezier(0.3, 1.5, 0.6, 1)' },
};

export const zIndex = { sticky: '10', drawer: '20', dialog: '30', popover: '40', toast: '50' };
