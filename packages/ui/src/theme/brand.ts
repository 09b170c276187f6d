import { brightest, contrast, mix } from './color';

export type Scheme = 'light' | 'dark';

export interface BrandShades {
  surface: string;
  onSurface: string;
  solid: string;
  solidHover: string;
  onSolid: string;
  soft: string;
  softHover: string;
  border: string;
  text: string;
}

const WHITE = '#ffffff';
const BLACK = '#000000';
const INK = '#14100a';
const AA_TEXT = 4.5;
const PALE = 2;

/** The card surface of each scheme, and the surface on which its text has the least contrast. */
export const GROUNDS = {
  light: { raised: WHITE, hardest: '#f1ece2' },
  dark: { raised: '#201d19', hardest: '#2a2621' },
} as const;

/** The first color on the way from `color` to the last of `stops` that reads on all `grounds`. */
function shiftUntilReadable(color: string, stops: string[], grounds: string[]): string {
  let from = color;
  for (const stop of stops) {
    for (let step = 0; step < 50; step++) {
      const shade = mix(from, stop, step / 50);
      if (grounds.every((ground) => contrast(shade, ground) >= AA_TEXT)) return shade;
    }
    from = stop;
  }
  return from;
}

/** Every shade that a theme needs from one `#rrggbb` color, with all text at WCAG AA. */
export function deriveBrand(color: string, scheme: Scheme): BrandShades {
  const isLight = scheme === 'light';
  const { raised, hardest } = GROUNDS[scheme];
  const stops = isLight ? [BLACK] : [mix(brightest(color), WHITE, 0.35), WHITE];
  // A pale color darkened just far enough turns to mud; an ink tinted with it suits it better.
  const isPale = isLight && contrast(color, WHITE) < PALE;
  const start = isPale ? mix(color, INK, 0.88) : color;
  const solid = shiftUntilReadable(start, stops, [isLight ? WHITE : hardest]);
  const tint = isLight ? color : solid;
  const strength = isPale ? 2.5 : 1;
  const softHover = mix(raised, tint, isLight ? 0.18 * strength : 0.26);

  return {
    surface: color,
    onSurface:
      contrast(color, WHITE) >= AA_TEXT
        ? WHITE
        : shiftUntilReadable(mix(color, BLACK, 0.85), [BLACK], [color]),
    solid,
    solidHover: isPale ? mix(solid, color, 0.1) : mix(solid, isLight ? BLACK : WHITE, 0.16),
    onSolid: isLight ? WHITE : mix(solid, BLACK, 0.92),
    soft: mix(raised, tint, isLight ? 0.1 * strength : 0.16),
    softHover,
    border: mix(raised, solid, 0.4),
    text: shiftUntilReadable(solid, stops, [softHover, hardest]),
  };
}

/** The private variable through which a provider hands one shade to the stylesheet. */
export const brandVariable = (scheme: Scheme, shade: string): string =>
  `--rg-brand-${scheme}-${shade}`;

/** Both schemes at once, so that `system` needs no script to follow the device. */
export function brandVariables(color: string): Record<string, string> {
  return Object.fromEntries(
    (['light', 'dark'] as const).flatMap((scheme) =>
      Object.entries<string>({ ...deriveBrand(color, scheme) }).map(([shade, value]) => [
        brandVariable(scheme, shade),
        value,
      ]),
    ),
  );
}
