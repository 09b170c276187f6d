import { style } from '../../../theme/layered';
import { clampLines } from '../../../theme/mixins';
import { vars } from '../../../theme/tokens.css';

/** Shares its rows with its neighbors, so that a long name does not put them out of line. */
export const root = style({
  display: 'grid',
  gridRow: 'span 3',
  gridTemplate: 'subgrid / minmax(0, 1fr)',
  rowGap: 0,
});

export const header = style({
  display: 'flex',
  alignItems: 'flex-start',
  gap: vars.space[3],
  padding: `${vars.space[4]} ${vars.space[4]} 0`,
});

export const body = style({
  display: 'flex',
  flexDirection: 'column',
  gap: vars.space[3],
  padding: `${vars.space[3]} ${vars.space[4]}`,
});

export const name = style(clampLines(3));

export const names = style({ flex: 1, minWidth: 0, overflowWrap: 'anywhere' });

export const badge = style({ display: 'flex', flex: 'none' });

export const footer = style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space.half,
  padding: `${vars.space[2]} ${vars.space[2]} ${vars.space[2]} ${vars.space[4]}`,
  borderTop: `1px solid ${vars.color.border.subtle}`,
  fontSize: vars.font.size.sm,
});

export const note = style({ marginRight: 'auto', color: vars.color.text.secondary });

export const idLine = style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[2],
  color: vars.color.text.muted,
  fontSize: vars.font.size.xs,
  whiteSpace: 'nowrap',
});

export const id = style({ maxWidth: '10ch' });
