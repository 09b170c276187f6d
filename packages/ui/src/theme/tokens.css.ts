import { createGlobalThemeContract } from '@vanilla-extract/css';

const tone = {
  /** A strong fill. At least 3:1 against every surface, so it also suits bars and ticks. */
  solid: null,
  solidHover: null,
  /** Text and icons on `solid`. */
  onSolid: null,
  /** A tint. Write on it with the `color.text` token of the same tone. */
  soft: null,
  softHover: null,
  border: null,
};

const kebabCase = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** Every design token. `vars.color.text.critical` is `var(--rg-color-text-critical)`. */
export const vars = createGlobalThemeContract(
  {
    color: {
      surface: {
        /** The page. */
        canvas: null,
        /** Cards, tables and fields. */
        raised: null,
        /** Wells, tracks and table heads. */
        sunken: null,
        /** Dialogs, menus and toasts. */
        overlay: null,
        /** A translucent wash for hovered rows and items. */
        hover: null,
        inverse: null,
        backdrop: null,
      },
      text: {
        primary: null,
        secondary: null,
        /** The quietest text that still passes AA: placeholders and fine print. */
        muted: null,
        disabled: null,
        inverse: null,
        neutral: null,
        accent: null,
        positive: null,
        caution: null,
        critical: null,
      },
      border: {
        /** Rules inside a card. */
        subtle: null,
        /** The hairline around a card. */
        default: null,
        /** The outline of a control, at least 3:1. */
        strong: null,
      },
      tone: { neutral: tone, accent: tone, positive: tone, caution: tone, critical: tone },
      /** The brand color as it was picked, for large areas, and the text that reads on it. */
      brand: { surface: null, text: null },
      chart: { series1: null, series2: null, series3: null, series4: null, series5: null },
      focus: null,
    },
    /** Steps of 4 px: `space[4]` is 16 px. `half` is 2 px. */
    space: {
      half: null,
      1: null,
      2: null,
      3: null,
      4: null,
      5: null,
      6: null,
      8: null,
      10: null,
      12: null,
      16: null,
    },
    radius: { sm: null, control: null, card: null, overlay: null, full: null },
    font: {
      family: { sans: null, mono: null },
      size: {
        xs: null,
        sm: null,
        md: null,
        lg: null,
        xl: null,
        '2xl': null,
        '3xl': null,
        '4xl': null,
        display: null,
      },
      weight: { regular: null, medium: null, semibold: null, bold: null },
      lineHeight: { tight: null, snug: null, normal: null },
      tracking: { tight: null, wide: null },
    },
    size: {
      control: { sm: null, md: null, lg: null },
      icon: { sm: null, md: null, lg: null },
    },
    shadow: { control: null, floating: null, overlay: null },
    motion: {
      /** Zero under reduced motion, so a transition needs no media query of its own. */
      duration: { fast: null, normal: null, slow: null },
      easing: { standard: null, spring: null },
    },
    zIndex: { sticky: null, drawer: null, dialog: null, popover: null, toast: null },
  },
  (_value, path) => `rg-${path.map(kebabCase).join('-')}`,
);
