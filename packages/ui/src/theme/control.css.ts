import { base } from './layered';
import { media } from './media';
import { transition } from './mixins';
import { vars } from './tokens.css';

/** The box of a field or a select's trigger. Set `data-invalid` and `data-disabled` on it. */
export const control = base.style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[2],
  width: '100%',
  minWidth: 0,
  border: `1px solid ${vars.color.border.strong}`,
  borderRadius: vars.radius.control,
  background: vars.color.surface.raised,
  color: vars.color.text.primary,
  ...transition('border-color', 'box-shadow'),
  selectors: {
    '&:hover': { borderColor: vars.color.text.secondary },
    '&:focus-visible, &:has(> :is(input, textarea):focus), &:has([role="spinbutton"]:focus)': {
      outline: `2px solid ${vars.color.focus}`,
      outlineOffset: -1,
      boxShadow: `0 0 0 4px ${vars.color.tone.accent.softHover}`,
    },
    '&[data-invalid]': {
      vars: {
        [vars.color.focus]: vars.color.tone.critical.solid,
        [vars.color.tone.accent.softHover]: vars.color.tone.critical.softHover,
      },
      borderColor: vars.color.tone.critical.solid,
    },
    '&[data-readonly], &[data-disabled]': {
      borderColor: vars.color.border.default,
      background: vars.color.surface.sunken,
    },
    '&[data-disabled]': { color: vars.color.text.disabled, cursor: 'not-allowed' },
  },
});

// iOS zooms the page when a field with text under 16 px takes focus.
const textSize = (fontSize: string): Parameters<typeof base.style>[0] => ({
  fontSize,
  '@media': { [media.touch]: { fontSize: `max(1rem, ${fontSize})` } },
});

const sized = (height: string, padding: string, fontSize: string): string[] => [
  base.style({ minHeight: height, paddingInline: padding }),
  base.style(textSize(fontSize)),
];

export const controlSize = base.styleVariants({
  sm: sized(vars.size.control.sm, vars.space[2], vars.font.size.sm),
  md: sized(vars.size.control.md, '0.8em', vars.font.size.md),
  lg: sized(vars.size.control.lg, '0.9em', vars.font.size.lg),
});
