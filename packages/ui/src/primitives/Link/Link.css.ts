import { base } from '../../theme/layered';
import { transition } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const root = base.style({
  padding: 0,
  border: 0,
  borderRadius: 2,
  background: 'none',
  fontWeight: vars.font.weight.medium,
  textAlign: 'inherit',
  textDecorationLine: 'underline',
  textDecorationThickness: 1,
  textUnderlineOffset: '0.2em',
  cursor: 'pointer',
  ...transition('text-decoration-color'),
  ':hover': { textDecorationColor: 'currentColor' },
});

export const tone = base.styleVariants({
  accent: { color: vars.color.text.accent, textDecorationColor: vars.color.tone.accent.border },
  neutral: { color: 'inherit', textDecorationColor: vars.color.tone.neutral.border },
});
