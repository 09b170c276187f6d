import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';

export const step = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr) auto',
  alignItems: 'start',
  gap: `${vars.space[2]} ${vars.space[3]}`,
  paddingBlock: vars.space[3],
  borderTop: `1px solid ${vars.color.border.subtle}`,
  selectors: { '&:last-child': { paddingBottom: 0 } },
});

export const marker = style({
  display: 'grid',
  placeItems: 'center',
  width: vars.space[6],
  height: vars.space[6],
  border: `1px solid ${vars.color.border.strong}`,
  borderRadius: vars.radius.full,
  color: vars.color.text.secondary,
  fontSize: vars.font.size.xs,
  fontWeight: vars.font.weight.semibold,
  selectors: {
    '&[data-done]': {
      borderColor: vars.color.tone.accent.solid,
      background: vars.color.tone.accent.solid,
      color: vars.color.tone.accent.onSolid,
    },
  },
});

export const words = style({ overflowWrap: 'anywhere' });

export const action = style({
  gridColumn: '2 / -1',
  '@media': { [media.sm]: { gridColumn: 3, alignSelf: 'center', justifySelf: 'end' } },
});

export const copy = style({ alignSelf: 'center' });
