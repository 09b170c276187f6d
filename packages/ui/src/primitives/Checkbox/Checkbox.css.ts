import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

const TICK = 'polygon(13% 46%, 0 60%, 37% 94%, 100% 21%, 86% 8%, 36% 67%)';
const DASH = 'inset(41% 4%)';

export const box = base.style({
  borderRadius: '0.33em',
  selectors: {
    '&::before': { width: '0.72em', height: '0.72em', clipPath: TICK, opacity: 0 },
    '&:is(:checked, :indeterminate)::before': { opacity: 1 },
    '&:indeterminate': {
      borderColor: vars.color.tone.accent.solid,
      background: vars.color.tone.accent.solid,
    },
    '&:indeterminate::before': { clipPath: DASH },
  },
});
