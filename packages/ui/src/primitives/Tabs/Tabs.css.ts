import { base } from '../../theme/layered';
import { media } from '../../theme/media';
import { tabularFigures, transition } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const root = base.style({
  display: 'flex',
  flexDirection: 'column',
  gap: vars.space[5],
  minWidth: 0,
});

export const list = base.style({
  display: 'flex',
  overflowX: 'auto',
  scrollbarWidth: 'none',
  // A border would sit outside the scroll box, where the chosen tab's line cannot cover it.
  boxShadow: `inset 0 -1px ${vars.color.border.default}`,
});

export const tab = base.style({
  position: 'relative',
  display: 'inline-flex',
  flexShrink: 0,
  alignItems: 'center',
  gap: vars.space[2],
  minHeight: vars.size.control.lg,
  padding: `0 ${vars.space[3]}`,
  border: 0,
  borderRadius: vars.radius.control,
  background: 'none',
  color: vars.color.text.secondary,
  font: 'inherit',
  fontWeight: vars.font.weight.medium,
  cursor: 'pointer',
  ...transition('color'),
  selectors: {
    '&:hover, &[data-state="active"]': { color: vars.color.text.primary },
    '&:focus-visible': { outlineOffset: -4 },
    '&[data-state="active"]::after': {
      content: '""',
      position: 'absolute',
      insetInline: vars.space[3],
      bottom: 0,
      borderBottom: `2px solid ${vars.color.tone.accent.solid}`,
    },
  },
  '@media': { [media.belowSm]: { fontSize: vars.font.size.sm } },
});

export const count = base.style({
  paddingInline: vars.space[2],
  borderRadius: vars.radius.full,
  background: vars.color.tone.neutral.soft,
  color: vars.color.text.neutral,
  fontSize: vars.font.size.xs,
  ...tabularFigures,
});

export const panel = base.style({ minWidth: 0, borderRadius: vars.radius.sm });
