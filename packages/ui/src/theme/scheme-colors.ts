import type { BrandShades, Scheme } from './brand';
import { palettes, type Palette, type ToneShades } from './palettes';
import { mapTones, type Tone } from './tones';

export interface SchemeColors extends Pick<Palette, 'surface' | 'border' | 'chart'> {
  text: Palette['text'] & Record<Tone, string>;
  tone: Record<Tone, Omit<ToneShades, 'text'>>;
  brand: { surface: string; text: string };
  focus: string;
}

/** A palette in the shape of the color tokens. `accent` gives each shade that a brand color can replace. */
export function schemeColors(
  scheme: Scheme,
  accent: (shade: keyof BrandShades) => string,
): SchemeColors {
  const { surface, text, border, tones, chart } = palettes[scheme];
  const shadeOf = (tone: Tone, shade: keyof ToneShades): string =>
    tone === 'accent' ? accent(shade) : tones[tone][shade];

  return {
    surface,
    border,
    chart,
    text: { ...text, ...mapTones((tone) => shadeOf(tone, 'text')) },
    tone: mapTones((tone) => ({
      solid: shadeOf(tone, 'solid'),
      solidHover: shadeOf(tone, 'solidHover'),
      onSolid: shadeOf(tone, 'onSolid'),
      soft: shadeOf(tone, 'soft'),
      softHover: shadeOf(tone, 'softHover'),
      border: shadeOf(tone, 'border'),
    })),
    brand: { surface: accent('surface'), text: accent('onSurface') },
    focus: accent('solid'),
  };
}
