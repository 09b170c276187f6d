import { style } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const state = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: `${vars.space[1]} ${vars.space[3]}`,
  '@container': { '(width > 30em)': { flexDirection: 'column', alignItems: 'flex-end' } },
});

/** It only looks like a button: the whole ticket takes the press. */
export const invitation = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: vars.space[1],
  padding: `${vars.space[2]} ${vars.space[3]} ${vars.space[2]} ${vars.space[4]}`,
  borderRadius: vars.radius.control,
  background: vars.color.brand.surface,
  color: vars.color.brand.text,
  fontWeight: vars.font.weight.semibold,
});
