import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';

export const layout = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: vars.space[6],
  '@media': { [media.xl]: { gridTemplateColumns: '18rem minmax(0, 1fr)' } },
});

export const summary = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(16rem, 100%), 1fr))',
  gap: vars.space[4],
});

export const balance = style({ overflowWrap: 'anywhere', lineHeight: vars.font.lineHeight.tight });
