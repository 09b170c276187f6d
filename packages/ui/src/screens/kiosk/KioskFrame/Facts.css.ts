import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';
import { brandTint } from './brand-tint';
import { SIDE_BY_SIDE } from './KioskFrame.css';

export const list = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: `${vars.space[3]} ${vars.space[10]}`,
  paddingTop: vars.space[5],
  borderTop: `1px solid ${brandTint(28)}`,
  '@media': {
    [media.belowSm]: { columnGap: vars.space[6], paddingTop: vars.space[3] },
    [SIDE_BY_SIDE]: { flexDirection: 'column' },
  },
});
