import { style } from '../../../theme/layered';
import { hairline, transition } from '../../../theme/mixins';
import { vars } from '../../../theme/tokens.css';

const DIAMETER = '4.75rem';

export const root = style({ flex: '1 1 100%', minWidth: 0 });

export const strip = style({
  display: 'grid',
  gridTemplateColumns: `repeat(auto-fill, ${DIAMETER})`,
  justifyContent: 'space-between',
  gap: vars.space[1],
  padding: 0,
  listStyle: 'none',
});

const circle = style({
  display: 'grid',
  alignContent: 'center',
  width: DIAMETER,
  height: DIAMETER,
  padding: vars.space[2],
  border: hairline,
  borderRadius: '50%',
  lineHeight: vars.font.lineHeight.snug,
  textAlign: 'center',
});

export const redemption = style([
  circle,
  {
    ...transition('border-color'),
    background: vars.color.surface.raised,
    color: 'inherit',
    fontFamily: 'inherit',
    cursor: 'pointer',
    selectors: {
      '&[data-status="pending"]': {
        borderColor: vars.color.tone.caution.border,
        background: vars.color.tone.caution.soft,
      },
      '&[data-status="cancelled"]': { background: 'none', textDecoration: 'line-through' },
      '&:hover': { borderColor: vars.color.border.strong },
    },
  },
]);

export const more = style([
  circle,
  {
    background: vars.color.surface.sunken,
    color: vars.color.text.secondary,
    fontSize: vars.font.size.xs,
    fontWeight: vars.font.weight.semibold,
  },
]);
