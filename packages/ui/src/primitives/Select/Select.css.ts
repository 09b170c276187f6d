import { base } from '../../theme/layered';
import { truncate } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const trigger = base.style({
  textAlign: 'start',
  selectors: { '&:enabled': { cursor: 'pointer' } },
});

export const value = base.style({
  ...truncate,
  flex: 1,
  selectors: { '[data-placeholder] > &': { color: vars.color.text.muted } },
});
