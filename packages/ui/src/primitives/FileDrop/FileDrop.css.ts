import { base } from '../../theme/layered';
import { focusRing, transition, visuallyHidden } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const root = base.style({ display: 'grid', gap: vars.space[2] });

export const zone = base.style({
  position: 'relative',
  display: 'grid',
  justifyItems: 'center',
  gap: vars.space[1],
  padding: `${vars.space[10]} ${vars.space[6]}`,
  border: `1px dashed ${vars.color.border.strong}`,
  borderRadius: vars.radius.card,
  background: vars.color.surface.raised,
  textAlign: 'center',
  cursor: 'pointer',
  ...transition('border-color', 'background-color'),
  selectors: {
    '&:has(:focus-visible)': focusRing,
    '&[data-invalid]': { borderColor: vars.color.tone.critical.solid },
    '&:hover:not([data-disabled]), &[data-drop-target]': {
      borderColor: vars.color.tone.accent.solid,
      background: vars.color.tone.accent.soft,
    },
    '&[data-drop-target]': { borderStyle: 'solid' },
    '&[data-disabled]': { background: vars.color.surface.sunken, cursor: 'not-allowed' },
  },
});

export const input = base.style(visuallyHidden);

export const glyph = base.style({
  display: 'grid',
  placeItems: 'center',
  width: vars.space[12],
  height: vars.space[12],
  marginBottom: vars.space[2],
  borderRadius: vars.radius.full,
  background: vars.color.tone.accent.softHover,
  color: vars.color.text.accent,
  selectors: {
    '[data-disabled] > &': {
      background: vars.color.tone.neutral.softHover,
      color: vars.color.text.disabled,
    },
  },
});

export const label = base.style({
  fontSize: vars.font.size.lg,
  fontWeight: vars.font.weight.semibold,
});

export const description = base.style({
  color: vars.color.text.secondary,
  fontSize: vars.font.size.sm,
});

export const error = base.style({ color: vars.color.text.critical, fontSize: vars.font.size.sm });
