import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';

export const fileName = style({ flex: 1, minWidth: 0 });

export const figures = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: vars.space[4],
  overflowWrap: 'anywhere',
  '@media': {
    [media.sm]: {
      gridTemplateColumns: 'none',
      gridAutoFlow: 'column',
      gridAutoColumns: 'minmax(0, 1fr)',
    },
  },
});

/** Keeps the button in reach below a long dry run. */
export const startBar = style({
  position: 'sticky',
  bottom: vars.space[4],
  zIndex: vars.zIndex.sticky,
  boxShadow: vars.shadow.floating,
});

export const startNote = style({ flex: '1 1 16rem' });

export const startButton = style({ '@media': { [media.belowSm]: { width: '100%' } } });

export const rate = style({ maxWidth: '16rem' });

export const proof = style({
  paddingTop: vars.space[4],
  borderTop: `1px solid ${vars.color.border.subtle}`,
});
