import { base } from '../../theme/layered';
import { transition } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const track = base.style({
  selectors: {
    // Doubled to outrank the square input, whichever sheet loads first.
    '&&': { width: '2.4em', height: '1.4em', borderRadius: vars.radius.full },
    '&:not(:checked)': { background: vars.color.border.strong },
    '&::before': {
      width: '1.05em',
      height: '1.05em',
      borderRadius: vars.radius.full,
      translate: '0.5em',
      ...transition('translate'),
    },
    '&:not(:checked)::before': { translate: '-0.5em' },
  },
});
