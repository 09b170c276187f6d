import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';

export const root = style({ flex: '3 1 19rem', minWidth: 0 });

export const card = style({
  flex: 1,
  display: 'flex',
  flexDirection: 'column',
  overflow: 'hidden',
  // A long queue scrolls inside its card, so that the rest of the till stays in view.
  '@media': { [media.lg]: { flex: '1 1 0', minHeight: '18rem', overflowY: 'auto' } },
});

export const empty = style({ marginBlock: 'auto' });

export const list = style({ padding: 0, listStyle: 'none' });

export const row = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: vars.space[3],
  justifyContent: 'flex-end',
  padding: `${vars.space[3]} ${vars.space[4]}`,
  boxShadow: `0 1px ${vars.color.border.subtle}`,
});

export const text = style({
  flex: '1 1 8rem',
  display: 'grid',
  lineHeight: vars.font.lineHeight.snug,
  overflowWrap: 'anywhere',
});

export const controls = style({ position: 'relative' });

export const hidden = style({ visibility: 'hidden' });

export const outcome = style({
  position: 'absolute',
  inset: 0,
  display: 'grid',
  placeItems: 'center end',
  pointerEvents: 'none',
});

export const decided = style([
  list,
  {
    marginTop: 'auto',
    padding: `${vars.space[2]} ${vars.space[4]}`,
    background: vars.color.surface.sunken,
  },
]);
