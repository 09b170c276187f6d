import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deriveBrand, type Scheme } from './brand';
import { contrast, parseHex } from './color';
import { palettes, type ToneShades } from './palettes';
import { TONES } from './tones';

const TEXT = 4.5;
const GRAPHIC = 3;
const SCHEMES = ['light', 'dark'] as const;

type Pair = [foreground: string, background: string, least: number];

const failing = (pairs: Pair[]) =>
  pairs.filter(([front, back, least]) => contrast(front, back) < least);

function onSurfaces(scheme: Scheme, color: string, least: number): Pair[] {
  const { canvas, raised, sunken, overlay } = palettes[scheme].surface;
  return [canvas, raised, sunken, overlay].map((surface) => [color, surface, least]);
}

function tonePairs(scheme: Scheme, tone: ToneShades): Pair[] {
  const { primary, secondary } = palettes[scheme].text;
  return [
    ...onSurfaces(scheme, tone.text, TEXT),
    ...onSurfaces(scheme, tone.solid, GRAPHIC),
    [tone.onSolid, tone.solid, TEXT],
    [tone.onSolid, tone.solidHover, TEXT],
    [tone.text, tone.soft, TEXT],
    [tone.text, tone.softHover, TEXT],
    [primary, tone.softHover, TEXT],
    [secondary, tone.soft, TEXT],
  ];
}

test('contrast gives the ratios that WCAG publishes', () => {
  expect(contrast('#000000', '#ffffff')).toBe(21);
  expect(contrast('#ffffff', '#767676')).toBeCloseTo(4.54, 2);
  expect(contrast('#ff0000', '#ffffff')).toBeCloseTo(4, 2);
  expect(contrast('#0000ff', '#ffffff')).toBeCloseTo(8.59, 2);
});

test.each(SCHEMES)('the %s theme passes AA', (scheme) => {
  const { text, surface, border, chart, tones } = palettes[scheme];
  expect(
    failing([
      ...[text.primary, text.secondary, text.muted].flatMap((color) =>
        onSurfaces(scheme, color, TEXT),
      ),
      ...[border.strong, ...Object.values(chart)].flatMap((color) =>
        onSurfaces(scheme, color, GRAPHIC),
      ),
      ...TONES.flatMap((tone) => tonePairs(scheme, tones[tone])),
      [text.inverse, surface.inverse, TEXT],
      [tones.accent.onSurface, tones.accent.surface, TEXT],
    ]),
  ).toEqual([]);
});

const anyColor = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
const awkward = [
  '#000000',
  '#ffffff',
  '#fef08a',
  '#ffff00',
  '#777777',
  '#0000ff',
  '#ff0000',
  '#00ff00',
];

test.each(SCHEMES)('any brand color passes AA in the %s theme', (scheme) => {
  fc.assert(
    fc.property(anyColor, (color) => {
      const brand = deriveBrand(color, scheme);
      expect(
        failing([...tonePairs(scheme, brand), [brand.onSurface, brand.surface, TEXT]]),
      ).toEqual([]);
    }),
    { seed: 20_260_612, numRuns: 3000, examples: awkward.map((color) => [color]) },
  );
});

test('a color that already reads well is used as it was picked', () => {
  expect(deriveBrand('#1d4ed8', 'light')).toMatchObject({ surface: '#1d4ed8', solid: '#1d4ed8' });
});

test.each([
  [' #1D4ED8 ', '#1d4ed8'],
  ['#fa0', '#ffaa00'],
  ['red', undefined],
  ['#12345', undefined],
  ['#123456; background: url(x)', undefined],
])('parseHex(%j) is %j', (text, color) => {
  expect(parseHex(text)).toBe(color);
});
