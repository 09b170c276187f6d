import { base } from '../../theme/layered';
import { tabularFigures } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const segments = base.style({ flex: 1, whiteSpace: 'nowrap', ...tabularFigures });

export const segment = base.style({
  borderRadius: 3,
  outline: 'none',
  selectors: {
    '&[role="spinbutton"]': { paddingInline: 1 },
    '&[data-placeholder]': { color: vars.color.text.muted },
    '&:focus': { background: vars.color.tone.accent.solid, color: vars.color.tone.accent.onSolid },
  },
});
