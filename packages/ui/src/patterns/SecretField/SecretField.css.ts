import { style } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const box = style({ gap: vars.space.half, paddingRight: vars.space[1] });

export const value = style({
  flex: 1,
  minWidth: 0,
  paddingBlock: vars.space[2],
  fontFamily: vars.font.family.mono,
  fontSize: vars.font.size.sm,
  overflowWrap: 'anywhere',
  selectors: {
    '&[data-masked]': {
      overflow: 'hidden',
      color: vars.color.text.secondary,
      whiteSpace: 'nowrap',
    },
  },
});
