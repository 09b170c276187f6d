import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const box = base.style({ position: 'relative', display: 'flex', alignItems: 'center' });

export const select = base.style({
  appearance: 'none',
  cursor: 'pointer',
  // Doubled to outrank the control's padding, whichever sheet loads first.
  selectors: { '&&': { paddingRight: '2.2em' } },
});

export const chevron = base.style({
  position: 'absolute',
  right: '0.7em',
  color: vars.color.text.secondary,
  pointerEvents: 'none',
});
