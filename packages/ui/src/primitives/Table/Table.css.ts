import { createContainer, keyframes, type StyleRule } from '@vanilla-extract/css';
import { base } from '../../theme/layered';
import { media } from '../../theme/media';
import { hairline, tabularFigures, transition, visuallyHidden } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

const container = createContainer();
const rule = `1px solid ${vars.color.border.subtle}`;

/** In a narrow container each row becomes a block of labeled values. */
const stacked = (styles: StyleRule): StyleRule => ({
  '@container': { [`${container} (max-width: 40rem)`]: styles },
});

/** At a tablet's width the columns move closer together, so that seven still fit. */
const snug = base.style({
  '@container': {
    [`${container} (40rem < width <= 52rem)`]: {
      selectors: { '&:not(:first-child)': { paddingInlineStart: 0 } },
    },
  },
});

export const root = base.style({
  position: 'relative',
  containerType: 'inline-size',
  width: '100%',
  overflowX: 'auto',
});

export const stackable = base.style({ containerName: container });

export const variant = base.styleVariants({
  card: { border: hairline, borderRadius: vars.radius.card, background: vars.color.surface.raised },
  plain: {},
});

export const table = base.style({
  width: '100%',
  borderCollapse: 'collapse',
  ...stacked({ display: 'block' }),
});

export const section = base.style(stacked({ display: 'block' }));

export const headerRow = base.style({
  borderBottom: hairline,
  background: vars.color.surface.sunken,
  ...stacked({
    display: 'flex',
    flexWrap: 'wrap',
    justifyContent: 'space-between',
    columnGap: vars.space[4],
    paddingInline: vars.space[4],
    selectors: { '&:not(:has(button))': visuallyHidden },
  }),
});

export const headerCell = base.style([
  snug,
  {
    padding: `${vars.space[2]} ${vars.space[4]}`,
    color: vars.color.text.secondary,
    fontSize: vars.font.size.sm,
    fontWeight: vars.font.weight.medium,
    textAlign: 'start',
    whiteSpace: 'nowrap',
    selectors: { '&[data-align="end"]': { textAlign: 'end' } },
    ...stacked({
      paddingInline: 0,
      selectors: {
        '&:not(:has(button))': visuallyHidden,
        '&[data-stacked="hidden"]': { display: 'none' },
      },
    }),
  },
]);

export const sortButton = base.style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: vars.space[1],
  minHeight: vars.space[6],
  padding: 0,
  border: 0,
  borderRadius: vars.radius.sm,
  background: 'none',
  cursor: 'pointer',
  selectors: { '&:hover, [aria-sort] > &': { color: vars.color.text.primary } },
});

export const row = base.style({
  ...transition('background-color'),
  selectors: { '& + &': { borderTop: rule } },
  '@media': { [media.hover]: { ':hover': { background: vars.color.surface.hover } } },
  ...stacked({
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) auto',
    rowGap: vars.space[1],
    padding: vars.space[4],
  }),
});

export const cell = base.style([
  snug,
  {
    ...tabularFigures,
    padding: `${vars.space[3]} ${vars.space[4]}`,
    fontWeight: vars.font.weight.regular,
    textAlign: 'start',
    overflowWrap: 'anywhere',
    selectors: {
      'th&': { fontWeight: vars.font.weight.medium },
      '&[data-align="end"]': { textAlign: 'end', whiteSpace: 'nowrap' },
      '&[data-no-wrap]': { whiteSpace: 'nowrap' },
    },
    ...stacked({
      gridColumn: '1 / -1',
      padding: 0,
      selectors: {
        'th&': { order: -1, fontWeight: vars.font.weight.semibold },
        'tr:has(> [data-stacked="aside"]) > th&': { gridColumn: 1 },
        '&[data-stacked="aside"]': { gridArea: '1 / 2', paddingInlineStart: vars.space[4] },
        'tr > td&[data-stacked="hidden"]': { display: 'none' },
        'td&[data-label]': {
          display: 'flex',
          alignItems: 'baseline',
          justifyContent: 'space-between',
          gap: vars.space[4],
          textAlign: 'end',
        },
        // The empty alternative text stops screen readers from repeating the column header.
        'td&[data-label]::before': {
          content: ['attr(data-label)', 'attr(data-label) / ""'],
          flex: 'none',
          color: vars.color.text.secondary,
          fontSize: vars.font.size.sm,
        },
      },
    }),
  },
]);

export const actionsCell = base.style([
  snug,
  {
    width: 0,
    padding: `${vars.space[1]} ${vars.space[3]}`,
    ...stacked({ gridColumn: '1 / -1', width: 'auto', padding: `${vars.space[1]} 0 0` }),
  },
]);

export const actions = base.style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'flex-end',
  gap: vars.space[1],
  minWidth: 'max-content',
  ...stacked({ flexWrap: 'wrap', minWidth: 0 }),
});

const pulse = keyframes({ '50%': { opacity: 0.45 } });

export const placeholder = base.style({
  display: 'inline-block',
  width: 'min(7rem, 100%)',
  height: '0.8em',
  borderRadius: vars.radius.full,
  background: vars.color.tone.neutral.softHover,
  '@media': { [media.motion]: { animation: `${pulse} 1.6s ease-in-out infinite` } },
});

export const empty = base.style({
  padding: vars.space[6],
  color: vars.color.text.secondary,
  textAlign: 'center',
});
