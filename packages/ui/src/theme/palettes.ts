import { GROUNDS, type BrandShades, type Scheme } from './brand';
import type { Tone } from './tones';

export type ToneShades = Omit<BrandShades, 'surface' | 'onSurface'>;

export interface Palette {
  surface: Record<
    'canvas' | 'raised' | 'sunken' | 'overlay' | 'hover' | 'inverse' | 'backdrop',
    string
  >;
  text: Record<'primary' | 'secondary' | 'muted' | 'disabled' | 'inverse', string>;
  border: Record<'subtle' | 'default' | 'strong', string>;
  tones: Record<Tone, ToneShades> & { accent: BrandShades };
  chart: Record<`series${1 | 2 | 3 | 4 | 5}`, string>;
  shadow: Record<'control' | 'floating' | 'overlay', string>;
}

/** Paper, ink and the green of a shop's awning. */
const light: Palette = {
  surface: {
    canvas: '#faf7f1',
    raised: GROUNDS.light.raised,
    sunken: GROUNDS.light.hardest,
    overlay: '#ffffff',
    hover: '#5c44140f',
    inverse: '#26211b',
    backdrop: '#26211b80',
  },
  text: {
    primary: '#211c16',
    secondary: '#5a5248',
    muted: '#6d6458',
    disabled: '#a39a8c',
    inverse: '#faf7f1',
  },
  border: { subtle: '#efe9de', default: '#e3dbcd', strong: '#90867a' },
  tones: {
    neutral: {
      solid: '#2b251e',
      solidHover: '#463e34',
      onSolid: '#ffffff',
      soft: '#f1ece2',
      softHover: '#e7e0d3',
      border: '#d5cbba',
      text: '#4a4339',
    },
    accent: {
      surface: '#14574a',
      onSurface: '#fffaf0',
      solid: '#14604f',
      solidHover: '#0d4a3d',
      onSolid: '#ffffff',
      soft: '#e4f0eb',
      softHover: '#d2e6de',
      border: '#9fc6b9',
      text: '#115847',
    },
    positive: {
      solid: '#347a24',
      solidHover: '#29631c',
      onSolid: '#ffffff',
      soft: '#e9f4de',
      softHover: '#dbecca',
      border: '#b3d498',
      text: '#2b641d',
    },
    caution: {
      solid: '#a65f00',
      solidHover: '#8a4e00',
      onSolid: '#ffffff',
      soft: '#fdf0d2',
      softHover: '#fae4b2',
      border: '#ebc572',
      text: '#7f4a00',
    },
    critical: {
      solid: '#c1351f',
      solidHover: '#a12a17',
      onSolid: '#ffffff',
      soft: '#fdebe5',
      softHover: '#fadbd1',
      border: '#f0b2a2',
      text: '#a82b17',
    },
  },
  chart: {
    series1: '#1b7a65',
    series2: '#d2602f',
    series3: '#3d6fb4',
    series4: '#a87a08',
    series5: '#94508f',
  },
  shadow: {
    control: '0 1px 2px #3a2a1014',
    floating: '0 2px 6px #3a2a1012, 0 10px 28px -6px #3a2a1029',
    overlay: '0 4px 12px #2a1e0a14, 0 28px 64px -12px #2a1e0a52',
  },
};

/** The same shop in the evening: roasted browns, with surfaces that lighten as they rise. */
const dark: Palette = {
  surface: {
    canvas: '#171512',
    raised: GROUNDS.dark.raised,
    sunken: '#12100e',
    overlay: GROUNDS.dark.hardest,
    hover: '#ffefd210',
    inverse: '#f3ede2',
    backdrop: '#080705b8',
  },
  text: {
    primary: '#f5efe5',
    secondary: '#c2b9aa',
    muted: '#a89e8f',
    disabled: '#6d655a',
    inverse: '#1c1814',
  },
  border: { subtle: '#302b25', default: '#3b352e', strong: '#7d7468' },
  tones: {
    neutral: {
      solid: '#ede6d9',
      solidHover: '#fffaf0',
      onSolid: '#1c1814',
      soft: '#332e28',
      softHover: '#3f3931',
      border: '#524a40',
      text: '#d9d1c3',
    },
    accent: {
      surface: '#134237',
      onSurface: '#fbf5ea',
      solid: '#62c7a9',
      solidHover: '#82d7bd',
      onSolid: '#06231c',
      soft: '#1c352d',
      softHover: '#224439',
      border: '#316a59',
      text: '#7fd6bb',
    },
    positive: {
      solid: '#8cc665',
      solidHover: '#a3d581',
      onSolid: '#12230a',
      soft: '#27341b',
      softHover: '#304221',
      border: '#4b6a31',
      text: '#a6d785',
    },
    caution: {
      solid: '#f0b445',
      solidHover: '#f6c66c',
      onSolid: '#2b1c00',
      soft: '#3b2d13',
      softHover: '#4b3916',
      border: '#79591c',
      text: '#f4c56c',
    },
    critical: {
      solid: '#f2826a',
      solidHover: '#f79c88',
      onSolid: '#2e0b04',
      soft: '#40221b',
      softHover: '#512920',
      border: '#844031',
      text: '#f9a491',
    },
  },
  chart: {
    series1: '#62c7a9',
    series2: '#f0915f',
    series3: '#84aeea',
    series4: '#e9c053',
    series5: '#d196cb',
  },
  shadow: {
    control: '0 1px 2px #00000052',
    floating: '0 2px 6px #00000047, 0 12px 28px -6px #0000008f',
    overlay: '0 4px 12px #00000052, 0 28px 64px -12px #000000c2',
  },
};

export const palettes: Record<Scheme, Palette> = { light, dark };
