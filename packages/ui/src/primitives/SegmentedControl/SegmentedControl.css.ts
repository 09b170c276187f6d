import { base } from '../../theme/layered';
import { media } from '../../theme/media';
import { hairline, transition } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const track = base.style({
  position: 'relative',
  display: 'flex',
  width: 'fit-content',
  maxWidth: '100%',
  minHeight: vars.size.control.md,
  padding: vars.space.half,
  border: hairline,
  borderRadius: vars.radius.control,
  background: vars.color.surface.sunken,
  selectors: {
    '&[aria-invalid="true"]': { borderColor: vars.color.tone.critical.solid },
    '&[data-disabled]': { opacity: 0.5 },
  },
});

export const segment = base.style({
  padding: `${vars.space[1]} ${vars.space[4]}`,
  border: '1px solid transparent',
  borderRadius: `calc(${vars.radius.control} - ${vars.space.half})`,
  background: 'none',
  color: vars.color.text.secondary,
  fontWeight: vars.font.weight.medium,
  lineHeight: vars.font.lineHeight.tight,
  cursor: 'pointer',
  ...transition('color', 'border-color'),
  selectors: {
    '&:hover:enabled': { color: vars.color.text.primary },
    '&:disabled': { cursor: 'not-allowed' },
    '&[aria-checked="true"]': {
      borderColor: vars.color.border.strong,
      background: vars.color.surface.raised,
      color: vars.color.text.primary,
      boxShadow: vars.shadow.control,
      '@media': { [media.forcedColors]: { border: '2px solid Highlight' } },
    },
  },
});
