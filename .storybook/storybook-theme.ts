import { create } from 'storybook/theming';
import { palettes } from '../packages/ui/src/theme/palettes';

const { surface, text, border, tones } = palettes.light;

/** Storybook's own chrome, in the product's colors. */
export const storybookTheme = create({
  base: 'light',
  brandTitle: 'Regulars',
  fontBase: "'Bricolage Grotesque Variable', system-ui, sans-serif",
  colorPrimary: tones.accent.solid,
  colorSecondary: tones.accent.solid,
  barSelectedColor: tones.accent.solid,
  barHoverColor: tones.accent.solidHover,
  appBg: surface.canvas,
  appHoverBg: tones.accent.soft,
  appBorderColor: border.default,
  textColor: text.primary,
  textMutedColor: text.muted,
});
