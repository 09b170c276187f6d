import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const swatch = base.style({
  width: vars.size.icon.lg,
  height: vars.size.icon.lg,
  padding: 0,
  overflow: 'hidden',
  border: `1px solid ${vars.color.tone.neutral.border}`,
  borderRadius: vars.radius.sm,
  background: 'none',
  appearance: 'none',
  cursor: 'pointer',
  selectors: {
    '&::-webkit-color-swatch-wrapper': { padding: 0 },
    '&::-webkit-color-swatch': { border: 0 },
    '&::-moz-color-swatch': { border: 0 },
    '&[data-empty]': { borderStyle: 'dashed', borderColor: vars.color.border.strong },
    '&[data-empty]::-webkit-color-swatch': { opacity: 0 },
    '&[data-empty]::-moz-color-swatch': { opacity: 0 },
  },
});
