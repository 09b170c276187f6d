import { keyframes } from '@vanilla-extract/css';
import { base } from '../../theme/layered';
import { media } from '../../theme/media';
import { tabularFigures } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';
import { mapTones } from '../../theme/tones';

const sweep = keyframes({ from: { translate: '-100%' }, to: { translate: '300%' } });

export const root = base.style({ display: 'grid', gap: vars.space[2] });

export const labels = base.style({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  columnGap: vars.space[4],
  fontSize: vars.font.size.sm,
});

export const label = base.style({ fontWeight: vars.font.weight.medium });
export const value = base.style({ ...tabularFigures, color: vars.color.text.secondary });

export const track = base.style({
  overflow: 'hidden',
  borderRadius: vars.radius.full,
  background: vars.color.tone.neutral.softHover,
  '@media': { [media.forcedColors]: { border: '1px solid' } },
});

export const size = base.styleVariants({
  sm: { height: vars.space[1] },
  md: { height: vars.space[2] },
  lg: { height: vars.space[3] },
});

export const fill = base.style({
  height: '100%',
  borderRadius: 'inherit',
  transition: `width ${vars.motion.duration.slow} ${vars.motion.easing.standard}`,
  '@media': { [media.forcedColors]: { forcedColorAdjust: 'none' } },
});

export const indeterminate = base.style({
  width: '33%',
  marginInline: 'auto',
  '@media': {
    [media.motion]: { marginInline: 0, animation: `${sweep} 1.4s ease-in-out infinite` },
  },
});

export const tone = base.styleVariants(
  mapTones((name) => ({
    background: vars.color.tone[name].solid,
    '@media': { [media.forcedColors]: { background: 'Highlight' } },
  })),
);
