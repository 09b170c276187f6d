import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { transition } from '../../../theme/mixins';
import { vars } from '../../../theme/tokens.css';

export const columns = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: vars.space[4],
  '@media': { [media.lg]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } },
});

export const side = style({
  alignContent: 'start',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: vars.space[4],
});

export const wide = style({ gridColumn: '1 / -1' });

export const grow = style({ flex: 1, minWidth: 0, overflowWrap: 'anywhere' });

export const fixed = style({ flexShrink: 0, whiteSpace: 'nowrap' });

export const activity = style({
  paddingBlock: vars.space[3],
  selectors: {
    '&:first-child': { paddingTop: 0 },
    '&:last-child': { paddingBottom: 0 },
    '& + &': { borderTop: `1px solid ${vars.color.border.subtle}` },
  },
});

export const share = style({
  height: 0,
  borderTop: `${vars.space[2]} solid ${vars.color.chart.series1}`,
  borderRadius: vars.radius.full,
  minWidth: vars.space[2],
});

export const quickLink = style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[3],
  minHeight: vars.size.control.lg,
  marginInline: `calc(${vars.space[2]} * -1)`,
  paddingInline: vars.space[2],
  borderRadius: vars.radius.control,
  color: vars.color.text.primary,
  fontWeight: vars.font.weight.medium,
  textDecoration: 'none',
  ...transition('background-color'),
  ':hover': { background: vars.color.surface.hover },
});

export const phone = style({
  marginLeft: vars.space[1],
  whiteSpace: 'nowrap',
  '@media': { [media.belowSm]: { display: 'none' } },
});

export const totals = style({ display: 'flex', flexWrap: 'wrap', columnGap: vars.space[4] });
