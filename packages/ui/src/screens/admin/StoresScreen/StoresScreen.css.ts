import { style } from '../../../theme/layered';
import { vars } from '../../../theme/tokens.css';

export const cardFacts = style({
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: `${vars.space[2]} ${vars.space[3]}`,
});

/** Sections of a long dialog, with a rule between them. */
export const section = style({
  selectors: {
    '& + &': { paddingTop: vars.space[5], borderTop: `1px solid ${vars.color.border.subtle}` },
  },
});
