import { style } from '../../theme/layered';
import { media } from '../../theme/media';
import { vars } from '../../theme/tokens.css';

export const menu = style({ minWidth: '12em', overflowY: 'auto', outline: 'none' });

export const item = style({
  justifyContent: 'flex-start',
  gap: vars.space[2],
  selectors: {
    '&[data-tone="critical"]': { color: vars.color.text.critical },
    '&[data-tone="critical"][data-highlighted]': { background: vars.color.tone.critical.soft },
    '&[data-disabled]': { color: vars.color.text.disabled, cursor: 'not-allowed' },
  },
  '@media': { [media.touch]: { minHeight: vars.size.control.md } },
});
