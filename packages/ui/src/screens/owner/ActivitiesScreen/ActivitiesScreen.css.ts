import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';

export const autoRefresh = style({ marginRight: vars.space[2] });

export const fields = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  alignItems: 'start',
  gap: vars.space[3],
  '@media': { [media.sm]: { gridTemplateColumns: 'minmax(0, 1fr) 10.5rem 10.5rem' } },
});

export const search = style({ '@media': { [media.belowSm]: { gridColumn: '1 / -1' } } });

export const actionGroup = style({
  display: 'flex',
  justifyContent: 'flex-end',
  alignItems: 'center',
  gap: vars.space[1],
});

// On a tablet the table is too wide to stack, but too narrow for the buttons in a row.
export const decisions = style([
  actionGroup,
  {
    '@container': { '(40rem < width < 52rem)': { flexDirection: 'column', alignItems: 'stretch' } },
  },
]);

export const phone = style({ whiteSpace: 'nowrap' });
