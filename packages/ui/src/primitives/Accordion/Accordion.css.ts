import { base } from '../../theme/layered';
import { hairline, transition } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const root = base.style({
  overflow: 'hidden',
  border: hairline,
  borderRadius: vars.radius.card,
  background: vars.color.surface.raised,
});

export const item = base.style({
  selectors: { '& + &': { borderTop: `1px solid ${vars.color.border.subtle}` } },
});

export const heading = base.style({ fontSize: 'inherit', fontWeight: vars.font.weight.semibold });

export const trigger = base.style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: vars.space[3],
  width: '100%',
  minHeight: vars.size.control.lg,
  padding: `${vars.space[3]} ${vars.space[4]}`,
  border: 0,
  background: 'none',
  textAlign: 'start',
  overflowWrap: 'anywhere',
  cursor: 'pointer',
  ':hover': { background: vars.color.surface.hover },
  ':focus-visible': { borderRadius: vars.radius.card, outlineOffset: -4 },
});

export const description = base.style({
  display: 'block',
  color: vars.color.text.secondary,
  fontSize: vars.font.size.sm,
  fontWeight: vars.font.weight.regular,
});

export const chevron = base.style({
  ...transition('rotate'),
  selectors: { '[data-state="open"] > &': { rotate: '180deg' } },
});

export const content = base.style({
  padding: `${vars.space[1]} ${vars.space[4]} ${vars.space[4]}`,
});
