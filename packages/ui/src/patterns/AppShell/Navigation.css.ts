import { style } from '../../theme/layered';
import { media } from '../../theme/media';
import { transition, truncate, visuallyHidden } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const root = style({
  flex: 1,
  display: 'flex',
  flexDirection: 'column',
  justifyContent: 'space-between',
  gap: vars.space[6],
  height: '100%',
});

export const list = style({
  display: 'flex',
  flexDirection: 'column',
  gap: vars.space.half,
  padding: 0,
  listStyle: 'none',
});

export const row = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[3],
  width: '100%',
  minHeight: vars.size.control.md,
  paddingInline: vars.space[3],
  border: 0,
  borderRadius: vars.radius.control,
  background: 'none',
  color: vars.color.text.secondary,
  fontWeight: vars.font.weight.medium,
  textDecoration: 'none',
  cursor: 'pointer',
  ...transition('background-color', 'color'),
  selectors: {
    '&:hover': { background: vars.color.surface.hover, color: vars.color.text.primary },
    '&[aria-current]': {
      background: vars.color.tone.accent.soft,
      color: vars.color.text.accent,
      fontWeight: vars.font.weight.semibold,
    },
  },
  '@media': {
    [media.touch]: { minHeight: vars.size.control.lg },
    [media.forcedColors]: { selectors: { '&[aria-current]': { textDecoration: 'underline' } } },
  },
});

export const icon = style({ flex: 'none', width: vars.size.icon.md, height: vars.size.icon.md });

// Collapsed, a label is its own tooltip, which spares the shell a positioning library.
export const label = style({
  ...truncate,
  selectors: {
    [`[data-collapsed] ${row}:not(:hover, :focus-visible) &`]: visuallyHidden,
    [`[data-collapsed] ${row}:is(:hover, :focus-visible) &`]: {
      position: 'absolute',
      left: `calc(100% + ${vars.space[2]})`,
      padding: `${vars.space[1]} ${vars.space[2]}`,
      borderRadius: vars.radius.sm,
      background: vars.color.surface.inverse,
      color: vars.color.text.inverse,
      fontSize: vars.font.size.sm,
      fontWeight: vars.font.weight.medium,
    },
  },
});

export const group = style({
  ...truncate,
  padding: `${vars.space[3]} ${vars.space[3]} ${vars.space[1]}`,
  color: vars.color.text.muted,
  fontSize: vars.font.size.xs,
  fontWeight: vars.font.weight.semibold,
  selectors: { '[data-collapsed] &': { height: 0, paddingInline: 0, visibility: 'hidden' } },
});
