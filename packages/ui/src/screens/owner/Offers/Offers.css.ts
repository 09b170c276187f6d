import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';

export const editor = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: vars.space[5],
  '@media': {
    [media.md]: { gridTemplateColumns: 'minmax(0, 6fr) minmax(0, 5fr)', gap: vars.space[6] },
  },
});

export const preview = style({ '@media': { [media.md]: { position: 'sticky', top: 0 } } });

export const transparent = style({ background: 'none' });

export const dialog = style({ '@media': { [media.md]: { maxWidth: '58em' } } });
