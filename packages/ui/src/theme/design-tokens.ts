/** The theme in the format of the Design Tokens Community Group (2025.10), for design tools. */
import type { Scheme } from './brand';
import { palettes } from './palettes';
import { defaultScale, font, kioskScale, motion, space, zIndex } from './scales';
import { schemeColors } from './scheme-colors';

const PX_PER_REM = 16;

const numbersIn = (css: string): number[] => (css.match(/-?[\d.]+/g) ?? []).map(Number);

function color(css: string): object {
  const [red = 0, green = 0, blue = 0, alpha = 1] = (css.match(/\w\w/g) ?? []).map((byte) =>
    Number((parseInt(byte, 16) / 255).toFixed(4)),
  );
  return { colorSpace: 'srgb', components: [red, green, blue], alpha, hex: css.slice(0, 7) };
}

/** The format has no fluid sizes, so a `clamp()` is given at its largest, as on a tablet. */
function dimension(css: string): object {
  const size = numbersIn(css).at(-1) ?? 0;
  return { value: css.includes('rem') ? size * PX_PER_REM : size, unit: 'px' };
}

function shadow(css: string): object[] {
  return css.split(', ').map((layer) => {
    const [lengths = '', hex = ''] = layer.split(/ (?=#)/);
    const [offsetX, offsetY, blur, spread = dimension('0')] = lengths.split(' ').map(dimension);
    return { color: color(hex), offsetX, offsetY, blur, spread };
  });
}

const CONVERSIONS = {
  color,
  dimension,
  shadow,
  duration: (css: string) => ({ value: parseFloat(css), unit: 'ms' }),
  cubicBezier: numbersIn,
  fontFamily: (css: string) => css.replaceAll("'", '').split(', '),
  fontWeight: Number,
  number: parseFloat,
};

function tokens($type: keyof typeof CONVERSIONS, values: object): object {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]: [string, string | object]) => [
      name,
      typeof value === 'string'
        ? { $type, $value: CONVERSIONS[$type](value) }
        : tokens($type, value),
    ]),
  );
}

function schemeTokens(scheme: Scheme): object {
  const palette = palettes[scheme];
  return {
    color: tokens(
      'color',
      schemeColors(scheme, (shade) => palette.tones.accent[shade]),
    ),
    shadow: tokens('shadow', palette.shadow),
  };
}

export const designTokens = {
  light: schemeTokens('light'),
  dark: schemeTokens('dark'),
  ...tokens('dimension', { space, radius: defaultScale.radius, size: defaultScale.size }),
  font: {
    family: tokens('fontFamily', font.family),
    size: tokens('dimension', defaultScale.fontSize),
    weight: tokens('fontWeight', font.weight),
    lineHeight: tokens('number', font.lineHeight),
    tracking: { $description: 'In em.', ...tokens('number', font.tracking) },
  },
  motion: {
    duration: tokens('duration', motion.duration),
    easing: tokens('cubicBezier', motion.easing),
  },
  zIndex: tokens('number', zIndex),
  kiosk: tokens('dimension', {
    radius: kioskScale.radius,
    size: kioskScale.size,
    font: { size: kioskScale.fontSize },
  }),
};
