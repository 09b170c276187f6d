import { style } from '../../theme/layered';
import { media } from '../../theme/media';
import { hairline } from '../../theme/mixins';

export const devices = style({
  display: 'grid',
  '@media': { [media.lg]: { gridTemplateColumns: '4fr 3fr', height: '75dvh' } },
});

// Each is a whole screen, drawn smaller. Containment keeps its fixed parts inside it.
export const device = style({
  display: 'grid',
  zoom: 0.75,
  contain: 'paint',
  overflowY: 'auto',
  outline: hairline,
});
