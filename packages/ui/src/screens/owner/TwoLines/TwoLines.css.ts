import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';

export const joined = style({
  '@media': { [media.belowSm]: { display: 'flex', alignItems: 'baseline', gap: vars.space[2] } },
});
