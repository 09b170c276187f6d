import { createVar } from '@vanilla-extract/css';
import { base, style, styleVariants } from '../../theme/layered';
import { media } from '../../theme/media';
import { tabularFigures } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';
import { mapTones } from '../../theme/tones';

export const root = style({
  display: 'flex',
  flexDirection: 'column',
  gap: vars.space[1],
  containerType: 'inline-size',
  '@media': { [media.belowSm]: { padding: vars.space[4] } },
});

export const header = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: vars.space[2],
  color: vars.color.text.secondary,
  fontSize: vars.font.size.sm,
  fontWeight: vars.font.weight.medium,
});

export const icon = style({
  flexShrink: 0,
  width: vars.size.control.sm,
  height: vars.size.control.sm,
  padding: vars.space[2],
  borderRadius: vars.radius.control,
  '@container': { '(max-width: 9.5rem)': { display: 'none' } },
});

export const iconTone = styleVariants(
  mapTones((tone) => ({
    background: vars.color.tone[tone].soft,
    color: vars.color.text[tone],
  })),
);

export const characters = createVar();

export const value = style({
  color: vars.color.text.primary,
  // A figure shrinks to fit its card, since one broken across lines would be misread.
  fontSize: `min(${vars.font.size['3xl']}, 170cqi / ${characters})`,
  fontWeight: vars.font.weight.semibold,
  letterSpacing: vars.font.tracking.tight,
  lineHeight: `calc(${vars.font.size['3xl']} * ${vars.font.lineHeight.snug})`,
  whiteSpace: 'nowrap',
  ...tabularFigures,
});

export const footer = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: vars.space[1],
  color: vars.color.text.muted,
  fontSize: vars.font.size.xs,
});

export const trend = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: vars.space.half,
  fontWeight: vars.font.weight.semibold,
  ...tabularFigures,
});

export const trendTone = styleVariants(mapTones((tone) => ({ color: vars.color.text[tone] })));

export const group = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: vars.space[3],
  '@media': {
    [media.lg]: {
      gridTemplateColumns: 'none',
      gridAutoColumns: 'minmax(0, 1fr)',
      gridAutoFlow: 'column',
      gap: vars.space[4],
    },
  },
});

export const trendFigure = base.style({
  display: 'block',
  flexBasis: '100%',
  color: vars.color.text.primary,
  fontWeight: vars.font.weight.medium,
});
