import { assignVars } from '@vanilla-extract/css';
import { brandVariable, type Scheme } from './brand';
import { base } from './layered';
import { media } from './media';
import { focusRing } from './mixins';
import { palettes } from './palettes';
import { defaultScale, font, kioskScale, motion, space, zIndex } from './scales';
import { schemeColors } from './scheme-colors';
import { vars } from './tokens.css';
import { TONES } from './tones';

type Assigned = Record<string, string>;

const THEME = '[data-rg-scheme]';

function schemeVars(scheme: Scheme): Assigned {
  const { tones, shadow } = palettes[scheme];
  const colors = schemeColors(
    scheme,
    (shade) => `var(${brandVariable(scheme, shade)}, ${tones.accent[shade]})`,
  );
  return {
    ...assignVars(vars.shadow, shadow),
    ...assignVars(vars.color, { ...colors, focus: vars.color.tone.accent.solid }),
  };
}

function scaleVars({ fontSize, size, radius }: typeof defaultScale): Assigned {
  return {
    ...assignVars(vars.font.size, fontSize),
    ...assignVars(vars.size, size),
    ...assignVars(vars.radius, radius),
  };
}

base.globalStyle(THEME, {
  vars: {
    ...schemeVars('light'),
    ...scaleVars(defaultScale),
    ...assignVars(vars.space, space),
    ...assignVars(vars.font.family, font.family),
    ...assignVars(vars.font.weight, font.weight),
    ...assignVars(vars.font.lineHeight, font.lineHeight),
    ...assignVars(vars.font.tracking, font.tracking),
    ...assignVars(vars.motion, motion),
    ...assignVars(vars.zIndex, zIndex),
  },
  colorScheme: 'light',
});

const darkScheme = { vars: schemeVars('dark'), colorScheme: 'dark' };
base.globalStyle('[data-rg-scheme="dark"]', darkScheme);
base.globalStyle('[data-rg-scheme="system"]', { '@media': { [media.dark]: darkScheme } });
base.globalStyle('[data-rg-scale="kiosk"]', { vars: scaleVars(kioskScale) });

// The attribute is doubled to outrank the dark scheme, wherever its media query is placed.
base.globalStyle(THEME + THEME, {
  '@media': {
    [media.reducedMotion]: {
      vars: assignVars(vars.motion.duration, { fast: '0s', normal: '0s', slow: '0s' }),
    },
    // The browser repaints text and backgrounds itself, but not SVG strokes and fills.
    [media.forcedColors]: {
      vars: {
        ...assignVars(vars.color.border, {
          subtle: 'GrayText',
          default: 'CanvasText',
          strong: 'CanvasText',
        }),
        ...assignVars(vars.color.chart, {
          series1: 'Highlight',
          series2: 'CanvasText',
          series3: 'LinkText',
          series4: 'GrayText',
          series5: 'VisitedText',
        }),
        ...Object.fromEntries(TONES.map((tone) => [vars.color.text[tone], 'CanvasText'])),
        [vars.color.text.primary]: 'CanvasText',
        [vars.color.text.secondary]: 'CanvasText',
        [vars.color.text.muted]: 'CanvasText',
        [vars.color.text.disabled]: 'GrayText',
        [vars.color.focus]: 'Highlight',
      },
    },
  },
});

// Everything below has no specificity, so any class overrides it.
base.globalStyle(`:where(${THEME})`, {
  color: vars.color.text.primary,
  fontFamily: vars.font.family.sans,
  fontSize: vars.font.size.md,
  lineHeight: vars.font.lineHeight.normal,
  // Hinting squashes this typeface's figures at small sizes.
  textRendering: 'geometricPrecision',
  accentColor: vars.color.tone.accent.solid,
  WebkitFontSmoothing: 'antialiased',
  WebkitTapHighlightColor: 'transparent',
  scrollbarColor: `${vars.color.tone.neutral.border} transparent`,
});
base.globalStyle(`:where(${THEME}, ${THEME} *)`, { boxSizing: 'border-box' });
base.globalStyle(`:where(${THEME} :is(h1, h2, h3, h4, p, ul, ol, dl, dd, figure))`, { margin: 0 });
base.globalStyle(`:where(${THEME} :is(button, input, select, textarea))`, {
  margin: 0,
  color: 'inherit',
  font: 'inherit',
});
base.globalStyle(`:where(${THEME} :focus-visible)`, focusRing);
base.globalStyle(':where(body:has([data-rg-full-page]))', { margin: 0 });

export const fullPage = base.style({ minHeight: '100dvh', background: vars.color.surface.canvas });
