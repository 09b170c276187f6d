import { base } from '../../theme/layered';
import { media } from '../../theme/media';
import { tabularFigures, visuallyHidden } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const root = base.style({
  display: 'flex',
  gap: vars.space[3],
  padding: 0,
  listStyle: 'none',
});

export const step = base.style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[3],
  color: vars.color.text.secondary,
  selectors: {
    '&:not(:last-child)': { flex: '1 1 auto' },
    '&:not(:last-child)::after': {
      content: '""',
      flex: 1,
      borderTop: `2px solid ${vars.color.border.default}`,
    },
    '&[data-done]::after': { borderColor: vars.color.tone.accent.solid },
    '&[aria-current]': { color: vars.color.text.primary, fontWeight: vars.font.weight.semibold },
  },
});

export const face = base.style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[2],
  minHeight: vars.size.control.md,
  padding: 0,
  border: 0,
  borderRadius: vars.radius.control,
  background: 'none',
  textAlign: 'start',
  selectors: { 'button&:hover': { color: vars.color.text.primary, cursor: 'pointer' } },
});

export const disc = base.style({
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: '2em',
  height: '2em',
  border: `1px solid ${vars.color.border.strong}`,
  borderRadius: vars.radius.full,
  fontSize: vars.font.size.sm,
  ...tabularFigures,
  selectors: {
    [`${step}[data-done] &`]: {
      borderColor: 'transparent',
      background: vars.color.tone.accent.soft,
      color: vars.color.text.accent,
    },
    [`${step}[aria-current] &`]: {
      borderColor: 'transparent',
      background: vars.color.tone.accent.solid,
      color: vars.color.tone.accent.onSolid,
    },
  },
});

export const name = base.style({
  '@media': {
    [media.belowSm]: { selectors: { [`${step}:not([aria-current]) &`]: visuallyHidden } },
  },
});
