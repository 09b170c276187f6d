import { createVar, keyframes } from '@vanilla-extract/css';
import { onBrand } from '../../../loyalty/Standing/on-brand';
import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';
import { brandTint } from './brand-tint';

const { color, font, space } = vars;

/** The shopfront stands beside the counter; otherwise it is a band above it. */
export const SIDE_BY_SIDE = '(min-width: 900px) and (orientation: landscape)';

/** A tablet held upright. */
export const UPRIGHT = `${media.sm} and (orientation: portrait)`;

const gutter = createVar();
const awningHeight = createVar();
const stripe = createVar();

export const root = style({
  vars: {
    [gutter]: 'clamp(1.25rem, 4.5vw, 4.5rem)',
    [awningHeight]: '4.25rem',
    [stripe]: 'calc(100cqi / 13)',
  },
  position: 'relative',
  display: 'grid',
  gridTemplate: 'auto 1fr / minmax(0, 1fr)',
  minHeight: '100dvh',
  overflowX: 'clip',
  background: color.surface.canvas,
  touchAction: 'manipulation',
  '@media': {
    [media.belowSm]: { vars: { [awningHeight]: '2.25rem', [stripe]: 'calc(100cqi / 11)' } },
    [SIDE_BY_SIDE]: {
      vars: { [awningHeight]: '5.25rem', [stripe]: 'calc(100cqi / 9)' },
      gridTemplate: '1fr / minmax(0, 12fr) minmax(0, 13fr)',
    },
  },
});

export const shopfront = style({
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  overflow: 'clip',
  containerType: 'inline-size',
  background: color.brand.surface,
  color: color.brand.text,
});

export const awning = style({
  flex: 'none',
  height: awningHeight,
  filter: 'drop-shadow(0 6px 5px rgb(0 0 0 / 0.22))',
  '::before': {
    content: '""',
    display: 'block',
    height: '100%',
    // Cloth is cream in any theme and beside any brand color.
    background: `linear-gradient(rgb(0 0 0 / 0.1), transparent 55%),
      repeating-linear-gradient(90deg, #fbf3e2 0 ${stripe}, color-mix(in oklab, ${color.brand.surface} 84%, ${color.brand.text}) 0 calc(2 * ${stripe}))`,
    mask: `linear-gradient(black 0 0) top / 100% calc(100% - ${stripe} / 2 + 1px) no-repeat,
      radial-gradient(closest-side, black calc(100% - 1px), transparent) bottom left / ${stripe} ${stripe} repeat-x`,
  },
});

export const sign = style({
  display: 'grid',
  alignItems: 'center',
  flex: 'none',
  boxSizing: 'content-box',
  height: vars.size.control.sm,
  padding: `${space[4]} ${gutter} 0`,
  fontSize: font.size.lg,
  fontWeight: font.weight.semibold,
  lineHeight: vars.size.control.sm,
  '@media': { [media.belowSm]: { paddingTop: space[2] } },
});

export const signBesideAction = style({
  marginInlineEnd: '12em',
  '@media': { [SIDE_BY_SIDE]: { marginInlineEnd: 0 } },
});

export const window = style({
  vars: onBrand.vars,
  flex: 1,
  display: 'flex',
  flexDirection: 'column',
  justifyContent: 'space-between',
  gap: space[6],
  padding: `${space[2]} ${gutter} ${gutter}`,
  '@media': { [media.belowSm]: { gap: space[4], paddingTop: 0 } },
});

export const action = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[1],
  position: 'absolute',
  top: `calc(${awningHeight} + ${space[2]})`,
  right: space[2],
  zIndex: vars.zIndex.sticky,
  vars: {
    [color.focus]: color.brand.text,
    [color.text.neutral]: color.brand.text,
    [color.surface.raised]: color.brand.surface,
    [color.tone.neutral.border]: brandTint(70),
    [color.tone.neutral.soft]: brandTint(14),
    [color.tone.neutral.softHover]: brandTint(14),
  },
  '@media': {
    [media.sm]: { top: `calc(${awningHeight} + ${space[4]})`, right: space[5] },
    [SIDE_BY_SIDE]: {
      vars: {
        [color.focus]: 'inherit',
        [color.text.neutral]: 'inherit',
        [color.surface.raised]: 'inherit',
        [color.tone.neutral.border]: 'inherit',
        [color.tone.neutral.soft]: 'inherit',
        [color.tone.neutral.softHover]: 'inherit',
      },
      position: 'fixed',
      top: space[4],
    },
  },
});

export const counter = style({
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  gap: space[4],
  padding: `${space[6]} ${gutter}`,
  '@media': { [media.belowSm]: { justifyContent: 'flex-start', paddingBlock: space[5] } },
});

export const counterBelowAction = style({
  '@media': { [SIDE_BY_SIDE]: { paddingBlock: `${space[16]} ${space[6]}` } },
});

const rise = keyframes({ from: { translate: '0 10px' } });

export const content = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[4],
  width: '100%',
  maxWidth: '46rem',
  '@media': { [SIDE_BY_SIDE]: { maxWidth: '36rem' } },
  animation: `${rise} ${vars.motion.duration.slow} ${vars.motion.easing.standard}`,
});
