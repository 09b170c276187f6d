import { style } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const root = style({ position: 'relative', display: 'inline-flex', flex: 'none' });

export const confirmation = style({
  position: 'absolute',
  top: '50%',
  right: '100%',
  translate: '0 -50%',
  pointerEvents: 'none',
  selectors: {
    '&:not(:empty)': {
      marginRight: vars.space[1],
      padding: `${vars.space.half} ${vars.space[2]}`,
      borderRadius: vars.radius.sm,
      background: vars.color.surface.inverse,
      color: vars.color.text.inverse,
      fontFamily: vars.font.family.sans,
      fontSize: vars.font.size.xs,
      fontWeight: vars.font.weight.medium,
      whiteSpace: 'nowrap',
    },
  },
});
