import { style } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const connection = style({
  paddingBlock: vars.space[4],
  selectors: {
    '&:first-child': { paddingTop: 0 },
    '&:last-child': { paddingBottom: 0 },
    '& + &': { borderTop: `1px solid ${vars.color.border.subtle}` },
  },
});

export const about = style({ flex: '1 1 16rem', minWidth: 0 });

export const disclosure = style({
  width: 'fit-content',
  borderRadius: vars.radius.sm,
  color: vars.color.text.accent,
  fontSize: vars.font.size.sm,
  fontWeight: vars.font.weight.medium,
  cursor: 'pointer',
});

export const webhook = style({ paddingTop: vars.space[3] });
