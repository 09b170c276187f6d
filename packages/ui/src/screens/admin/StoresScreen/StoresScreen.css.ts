import { style } from '../../../theme/layered';
import { hairline } from '../../../theme/mixins';
import { vars } from '../../../theme/tokens.css';

export const cardFacts = style({
  gridTemplateColumns: 'minmax(max-content, 1fr) minmax(0, 1fr)',
  gap: `${vars.space[2]} ${vars.space[3]}`,
});

/** Sections of a long dialog, with a rule between them. */
export const section = style({
  selectors: {
    '& + &': { paddingTop: vars.space[5], borderTop: hairline },
  },
});
