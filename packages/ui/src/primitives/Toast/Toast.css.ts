import { keyframes } from '@vanilla-extract/css';
import { base } from '../../theme/layered';
import { hairline } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

const rise = keyframes({ from: { opacity: 0, transform: 'translateY(16px)' } });

export const viewport = base.style({
  position: 'fixed',
  insetInline: vars.space[4],
  bottom: `calc(${vars.space[6]} + env(safe-area-inset-bottom))`,
  zIndex: vars.zIndex.toast,
  display: 'grid',
  gap: vars.space[2],
  maxWidth: '26em',
  marginInline: 'auto',
  padding: 0,
  outline: 'none',
  listStyle: 'none',
});

export const toast = base.style({
  display: 'flex',
  alignItems: 'flex-start',
  gap: vars.space[1],
  padding: vars.space[2],
  border: hairline,
  borderRadius: vars.radius.card,
  background: vars.color.surface.overlay,
  boxShadow: vars.shadow.floating,
  // An open dialog switches pointer events off for the rest of the page.
  pointerEvents: 'auto',
  animation: `${rise} ${vars.motion.duration.slow} ${vars.motion.easing.standard}`,
  selectors: {
    '&[data-swipe="move"]': { transform: 'translateX(var(--radix-toast-swipe-move-x))' },
  },
});

export const message = base.style({
  flex: 1,
  display: 'flex',
  alignSelf: 'center',
  gap: vars.space[3],
  padding: `${vars.space[1]} ${vars.space[2]}`,
  overflowWrap: 'anywhere',
});

export const title = base.style({ fontWeight: vars.font.weight.semibold });

export const description = base.style({ color: vars.color.text.secondary });
