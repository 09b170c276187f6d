import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const input = base.style({
  paddingBlock: '0.55em',
  caretColor: vars.color.focus,
  resize: 'vertical',
  '::placeholder': { color: vars.color.text.muted, opacity: 1 },
});
