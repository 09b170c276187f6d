import { keyframes } from '@vanilla-extract/css';
import { style } from '../../../theme/layered';
import { clampLines, truncate } from '../../../theme/mixins';
import { vars } from '../../../theme/tokens.css';

const { brand, tone } = vars.color;
const popIn = keyframes({ from: { opacity: 0, scale: '0.8' } });
const arrive = `${popIn} ${vars.motion.duration.slow} ${vars.motion.easing.spring}`;

export const stage = style({
  position: 'relative',
  flex: 1,
  display: 'grid',
  gridTemplate: '1fr 0 / minmax(0, 1fr)',
  placeItems: 'center',
  padding: vars.space[4],
  overflow: 'hidden',
});

export const circle = style({
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  gap: vars.space[1],
  width: 'min(100%, 21rem)',
  aspectRatio: '1',
  padding: vars.space[4],
  border: '1px solid transparent',
  borderRadius: '50%',
  background: brand.surface,
  boxShadow: `0 0 0 ${vars.space[2]} ${tone.accent.soft}`,
  color: brand.text,
  lineHeight: vars.font.lineHeight.snug,
  textAlign: 'center',
  selectors: {
    '&[data-new]': {
      animation: arrive,
      boxShadow: `0 0 0 ${vars.space[2]} ${tone.caution.border}`,
    },
  },
});

export const label = style({
  fontSize: vars.font.size.xs,
  fontWeight: vars.font.weight.semibold,
  letterSpacing: vars.font.tracking.wide,
  textTransform: 'uppercase',
});

export const name = style({
  ...truncate,
  maxWidth: '15rem',
  fontSize: vars.font.size['3xl'],
  fontWeight: vars.font.weight.bold,
  letterSpacing: vars.font.tracking.tight,
});

export const offer = style({
  width: '92%',
  paddingTop: vars.space[2],
  borderTop: `1px dashed color-mix(in srgb, ${brand.text} 40%, transparent)`,
});

export const title = style({
  ...clampLines(2),
  fontSize: vars.font.size['2xl'],
  fontWeight: vars.font.weight.semibold,
  lineHeight: vars.font.lineHeight.tight,
  overflowWrap: 'anywhere',
});

export const details = style({ ...truncate, marginTop: vars.space[1] });

export const newBadge = style({
  position: 'absolute',
  top: vars.space[3],
  left: vars.space[3],
  animation: arrive,
});

export const bubble = style({
  position: 'absolute',
  right: vars.space[3],
  bottom: vars.space[3],
  display: 'grid',
  maxWidth: '45%',
  padding: `${vars.space[2]} ${vars.space[3]}`,
  borderRadius: vars.radius.control,
  background: vars.color.surface.overlay,
  boxShadow: vars.shadow.floating,
  animation: arrive,
});
