import { style } from '../../../theme/layered';
import { vars } from '../../../theme/tokens.css';

export const root = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: vars.space[4],
  padding: `${vars.space[3]} ${vars.space[4]}`,
  border: `1px solid ${vars.color.tone.accent.border}`,
  borderRadius: vars.radius.control,
  background: vars.color.tone.accent.soft,
  color: vars.color.text.accent,
});

export const points = style({ flexShrink: 0 });
