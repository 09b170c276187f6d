import { keyframes } from '@vanilla-extract/css';
import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { clampLines, tabularFigures } from '../../../theme/mixins';
import { vars } from '../../../theme/tokens.css';
import { SIDE_BY_SIDE } from '../KioskFrame/KioskFrame.css';

const { color, font, motion, space } = vars;

const pop = `${keyframes({ from: { scale: '0.4' } })} ${motion.duration.slow} ${motion.easing.spring}`;

export const grow = style({ flex: 1 });
export const fixed = style({ flex: 'none' });
export const welcome = style([clampLines(3), { paddingBottom: '0.12em' }]);

export const salutation = style({
  fontWeight: font.weight.regular,
  '@media': { [SIDE_BY_SIDE]: { display: 'block' } },
});

export const balance = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gap: space[3],
});
export const besideBalance = style({ paddingBottom: space[3] });
export const refresh = style({ borderRadius: vars.radius.full });

export const gain = style({
  ...tabularFigures,
  padding: '0.1em 0.6em',
  borderRadius: vars.radius.full,
  background: color.brand.text,
  color: color.brand.surface,
  fontSize: font.size.xl,
  fontWeight: font.weight.bold,
  animation: pop,
});

export const referral = style({
  padding: `${space[3]} ${space[5]}`,
  border: `1.5px dashed ${color.tone.accent.border}`,
  borderRadius: vars.radius.card,
  '@media': { [media.belowSm]: { paddingInline: space[4] } },
});

export const code = style({
  color: color.text.accent,
  fontSize: font.size.lg,
  fontWeight: font.weight.bold,
  letterSpacing: font.tracking.wide,
});

export const profile = style({
  display: 'grid',
  gap: space[2],
  paddingInline: space[2],
  fontSize: font.size.sm,
});

export const seal = style({
  display: 'grid',
  placeItems: 'center',
  width: '5.5em',
  height: '5.5em',
  marginTop: space[4],
  borderRadius: vars.radius.full,
  background: color.tone.accent.solid,
  boxShadow: `0 0 0 0.75em ${color.tone.accent.softHover}`,
  color: color.tone.accent.onSolid,
  animation: pop,
});

export const warning = style({
  position: 'fixed',
  inset: `auto ${space[4]} ${space[6]}`,
  zIndex: vars.zIndex.toast,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space[4],
  maxWidth: '34em',
  marginInline: 'auto',
  padding: `${space[4]} ${space[4]} ${space[4]} ${space[6]}`,
  border: `2px solid ${color.tone.caution.border}`,
  borderRadius: vars.radius.overlay,
  background: color.tone.caution.soft,
  boxShadow: vars.shadow.overlay,
  // An open dialog switches off pointer events for the rest of the page.
  pointerEvents: 'auto',
  animation: `${keyframes({ from: { translate: '0 100%' } })} ${motion.duration.slow} ${motion.easing.standard}`,
  '@media': {
    [media.belowSm]: {
      flexDirection: 'column',
      alignItems: 'stretch',
      padding: space[4],
      textAlign: 'center',
    },
  },
});

// As tall as it will be once more rows arrive, so that the first ones do not move.
export const growingList = style({ minHeight: `calc(60vh - ${space[6]})` });

// Tall enough that the dialog keeps its size between tabs and while it loads.
export const historyPanel = style({ minHeight: '45vh' });
export const historyRow = style({ paddingInline: space[4], borderRadius: vars.radius.control });
export const historyIcon = style({
  display: 'flex',
  '@media': { [media.belowSm]: { display: 'none' } },
});
