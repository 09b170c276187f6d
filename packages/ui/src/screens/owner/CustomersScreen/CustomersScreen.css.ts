import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';

export const toolbar = style({
  display: 'grid',
  alignItems: 'center',
  gap: vars.space[3],
  '@media': { [media.xl]: { gridTemplateColumns: '22rem 1fr', gap: vars.space[4] } },
});

export const identity = style({ minWidth: 0 });
