import { assignVars } from '@vanilla-extract/css';
import { brandVariable, type BrandShades, type Scheme } from './brand';
import { base } from './layered';
import { media } from './media';
import { focusRing } from './mixins';
import { palettes } from './palettes';
import { defaultScale, kioskScale, space } from './scales';
import { vars } from './tokens.css';
import { mapTones, TONES } from './tones';

type Assigned = Record<string, string>;

const THEME = '[data-rg-scheme]';

function schemeVars(scheme: Scheme): Assigned {
  const { surface, text, border, tones, chart, shadow } = palettes[scheme];
  const branded = (shade: keyof BrandShades): string =>
    `var(${brandVariable(scheme, shade)}, ${tones.accent[shade]})`;
  const shadeOf = (tone: keyof typeof tones, shade: keyof typeof tones.neutral): string =>
    tone === 'accent' ? branded(shade) : tones[tone][shade];

  return {
    ...assignVars(vars.shadow, shadow),
    ...assignVars(vars.color, {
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
      brand: { surface: branded('surface'), text: branded('onSurface') },
      focus: vars.color.tone.accent.solid,
    }),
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
    ...assignVars(vars.font.family, {
      sans: "'Bricolage Grotesque Variable', system-ui, sans-serif",
      mono: 'ui-monospace, SFMono-Regular, Menlo, Consolas, monospace',
    }),
    ...assignVars(vars.font.weight, {
      regular: '400',
      medium: '500',
      semibold: '600',
      bold: '700',
    }),
    ...assignVars(vars.font.lineHeight, { tight: '1.08', snug: '1.25', normal: '1.45' }),
    ...assignVars(vars.font.tracking, { tight: '-0.015em', wide: '0.06em' }),
    ...assignVars(vars.motion, {
      duration: { fast: '150ms', normal: '200ms', slow: '250ms' },
      easing: { standard: 'cubic-bezier(0.2, 0, 0, 1)', spring: 'cubic-bezier(0.3, 1.5, 0.6, 1)' },
    }),
    ...assignVars(vars.zIndex, {
      sticky: '10',
      drawer: '20',
      dialog: '30',
      popover: '40',
      toast: '50',
    }),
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
