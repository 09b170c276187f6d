import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';

const rule = `1px solid ${vars.color.border.subtle}`;

export const summary = style({
  display: 'grid',
  gap: vars.space[4],
  '@media': {
    [media.md]: { gridTemplateColumns: 'repeat(3, minmax(0, 1fr))', gap: vars.space[6] },
  },
});

export const summaryItem = style({
  selectors: { '& + &': { borderTop: rule, paddingTop: vars.space[4] } },
  '@media': {
    [media.md]: {
      selectors: {
        '& + &': { borderTop: 0, paddingTop: 0, borderLeft: rule, paddingLeft: vars.space[6] },
      },
    },
  },
});

export const composer = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gridTemplateAreas: '"draft" "preview" "reach"',
  gap: vars.space[5],
  alignItems: 'start',
  '@media': {
    [media.lg]: {
      gridTemplateColumns: 'minmax(0, 1fr) 18rem',
      gridTemplateRows: 'auto 1fr',
      gridTemplateAreas: '"draft preview" "reach preview"',
      columnGap: vars.space[8],
    },
  },
});

export const draft = style({ gridArea: 'draft' });
export const preview = style({ gridArea: 'preview' });
export const reach = style({ gridArea: 'reach' });

export const row = style({
  paddingBlock: vars.space[3],
  selectors: { '& + &': { borderTop: rule } },
});

export const message = style({ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' });

export const grow = style({ flex: 1, minWidth: 0 });

export const results = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: vars.space[4],
  paddingTop: vars.space[4],
  borderTop: rule,
  '@media': { [media.sm]: { gridTemplateColumns: 'repeat(4, minmax(0, 1fr))' } },
});

export const logEntry = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gridTemplateAreas: '"who state" "text text"',
  gap: `${vars.space[2]} ${vars.space[4]}`,
  padding: vars.space[4],
  selectors: { '& + &': { borderTop: rule } },
  '@media': {
    [media.md]: {
      gridTemplateColumns: '10rem minmax(0, 1fr) 10rem',
      gridTemplateAreas: '"who text state"',
      paddingInline: vars.space[5],
    },
  },
});

export const logWho = style({ gridArea: 'who' });
export const logText = style({ gridArea: 'text' });
export const logState = style({ gridArea: 'state' });

export const summaryHead = style({
  '@media': { [media.md]: { flexDirection: 'column', gap: 0 } },
});

export const usageBar = style({ paddingTop: vars.space[1] });
