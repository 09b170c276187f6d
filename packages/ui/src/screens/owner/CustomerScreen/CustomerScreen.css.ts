import { style } from '../../../theme/layered';
import { breakpoints, media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';

export const layout = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: vars.space[6],
  '@media': { [media.xl]: { gridTemplateColumns: '18rem minmax(0, 1fr)' } },
});

const wideCard = `${media.sm} and (max-width: ${breakpoints.xl - 0.02}px)`;
const rule = `1px solid ${vars.color.border.subtle}`;

/** Beside the history on a wide page and on a phone, it is a column. In between, it is a band. */
export const summary = style({
  display: 'grid',
  gap: vars.space[5],
  '@media': { [wideCard]: { gridTemplateColumns: '14rem 1fr', gap: vars.space[6] } },
});

export const balanceBlock = style({
  paddingBottom: vars.space[5],
  borderBottom: rule,
  '@media': { [wideCard]: { paddingBottom: 0, borderBottom: 0, borderInlineEnd: rule } },
});

export const details = style({
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  '@media': { [wideCard]: { gridTemplateColumns: 'repeat(3, minmax(0, 1fr))' } },
});

export const balance = style({ overflowWrap: 'anywhere', lineHeight: vars.font.lineHeight.tight });
