import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const options = base.styleVariants({
  vertical: { display: 'grid', gap: vars.space[2] },
  horizontal: { display: 'flex', flexWrap: 'wrap', gap: `${vars.space[2]} ${vars.space[6]}` },
});

export const radio = base.style({
  borderRadius: vars.radius.full,
  selectors: {
    '&::before': { width: '0.5em', height: '0.5em', borderRadius: vars.radius.full, opacity: 0 },
    '&:checked::before': { opacity: 1 },
  },
});
