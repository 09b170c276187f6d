import { createVar, keyframes } from '@vanilla-extract/css';
import { base } from '../../theme/layered';
import { media } from '../../theme/media';
import { hairline } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

const gutter = createVar();
const SIDE = '[data-placement="side"] > &';

const enter = (from: Record<string, string | number>): string =>
  `${keyframes({ from })} ${vars.motion.duration.slow} ${vars.motion.easing.standard}`;

export const backdrop = base.style({
  position: 'fixed',
  inset: 0,
  zIndex: vars.zIndex.dialog,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  padding: vars.space[6],
  background: vars.color.surface.backdrop,
  animation: enter({ opacity: 0 }),
  selectors: { '&[data-placement="side"]': { justifyContent: 'flex-start', padding: 0 } },
  '@media': { [media.belowSm]: { alignItems: 'flex-end', padding: `${vars.space[6]} 0 0` } },
});

export const panel = base.style({
  vars: { [gutter]: vars.space[6] },
  display: 'flex',
  flexDirection: 'column',
  width: '100%',
  maxHeight: '100%',
  overflow: 'hidden',
  border: hairline,
  borderRadius: vars.radius.overlay,
  outline: 'none',
  background: vars.color.surface.overlay,
  boxShadow: vars.shadow.overlay,
  overflowWrap: 'anywhere',
  animation: enter({ transform: 'translateY(12px) scale(0.98)' }),
  selectors: {
    [SIDE]: {
      vars: { [gutter]: vars.space[4] },
      width: 'min(20em, 86vw)',
      height: '100%',
      borderRadius: 0,
      animation: enter({ transform: 'translateX(-100%)' }),
    },
  },
  '@media': {
    [media.belowSm]: {
      vars: { [gutter]: vars.space[5] },
      borderWidth: '1px 0 0',
      borderEndStartRadius: 0,
      borderEndEndRadius: 0,
      paddingBottom: 'env(safe-area-inset-bottom)',
      animation: enter({ transform: 'translateY(30%)' }),
    },
  },
});

// In em, so that the kiosk scale widens dialogs with their text.
export const size = base.styleVariants({
  sm: { '@media': { [media.sm]: { maxWidth: '29em' } } },
  md: { '@media': { [media.sm]: { maxWidth: '36em' } } },
  lg: { '@media': { [media.sm]: { maxWidth: '48em' } } },
});

export const header = base.style({
  display: 'flex',
  alignItems: 'flex-start',
  gap: vars.space[3],
  padding: `${vars.space[5]} ${gutter} ${vars.space[3]}`,
});

export const heading = base.style({
  flex: 1,
  display: 'grid',
  gap: vars.space[1],
  alignSelf: 'center',
  minWidth: 0,
});

export const title = base.style({
  fontSize: vars.font.size.xl,
  fontWeight: vars.font.weight.semibold,
  lineHeight: vars.font.lineHeight.snug,
  letterSpacing: vars.font.tracking.tight,
});

export const description = base.style({ color: vars.color.text.secondary });

export const close = base.style({ flex: 'none', marginRight: `calc(-1 * ${vars.space[2]})` });

export const body = base.style({
  position: 'relative',
  maxHeight: '60vh',
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  outlineOffset: -2,
  scrollPaddingBlock: vars.space[12],
  selectors: {
    '&[data-overflows]': { borderBlock: hairline },
    '&[data-overflows]:last-child': { borderBottom: 0 },
    '[data-placement="side"] &': { flex: 1, display: 'grid', maxHeight: 'none' },
  },
});

export const content = base.style({
  minWidth: 0,
  padding: `${vars.space[2]} ${gutter}`,
  selectors: {
    [`${body}:last-child > &`]: { paddingBottom: gutter },
    [`${body}[data-overflows] > &`]: { paddingBlock: gutter },
  },
});

export const footer = base.style({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'flex-end',
  gap: vars.space[2],
  padding: `${vars.space[4]} ${gutter} ${vars.space[5]}`,
});

base.globalStyle(`${footer} > *`, { '@media': { [media.belowSm]: { flexGrow: 1 } } });
