import { base } from '../../theme/layered';
import { tabularFigures } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const list = base.styleVariants({
  rows: { display: 'grid' },
  grid: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(10rem, 100%), 1fr))',
    gap: `${vars.space[4]} ${vars.space[6]}`,
  },
});

export const item = base.style({
  minWidth: 0,
  selectors: {
    [`${list.rows} > &`]: {
      display: 'flex',
      alignItems: 'baseline',
      justifyContent: 'space-between',
      gap: vars.space[4],
      paddingBlock: vars.space[2],
    },
    [`${list.rows} > & + &`]: { borderTop: `1px solid ${vars.color.border.subtle}` },
    '&[data-wide]': { gridColumn: '1 / -1' },
  },
});

export const term = base.style({
  color: vars.color.text.secondary,
  fontSize: vars.font.size.sm,
  selectors: {
    [`${list.rows} > * > &`]: { flex: 'none', maxWidth: '60%' },
    [`${list.grid} > * > &`]: { marginBottom: vars.space.half },
  },
});

export const value = base.style({
  ...tabularFigures,
  minWidth: 0,
  fontWeight: vars.font.weight.medium,
  overflowWrap: 'anywhere',
  selectors: { [`${list.rows} > * > &`]: { textAlign: 'end' } },
});
