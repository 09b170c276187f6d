import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { hairline } from '../../../theme/mixins';
import { vars } from '../../../theme/tokens.css';

export const phone = style({
  display: 'flex',
  flexDirection: 'column',
  overflow: 'hidden',
  background: vars.color.surface.raised,
  border: hairline,
  borderRadius: vars.radius.card,
  '@media': {
    [media.lg]: {
      minHeight: '27rem',
      border: `${vars.space[2]} solid ${vars.color.tone.neutral.border}`,
      borderRadius: vars.space[10],
    },
  },
});

export const sender = style({
  display: 'none',
  '@media': {
    [media.lg]: {
      display: 'grid',
      justifyItems: 'center',
      gridTemplateColumns: 'minmax(0, 1fr)',
      gap: vars.space[1],
      padding: `${vars.space[5]} ${vars.space[4]} ${vars.space[3]}`,
      borderBottom: hairline,
    },
  },
});

export const thread = style({ display: 'grid', gap: vars.space[2], padding: vars.space[4] });

export const bubble = style({
  justifySelf: 'start',
  maxWidth: '92%',
  padding: `${vars.space[2]} ${vars.space[3]}`,
  background: vars.color.tone.neutral.soft,
  border: '1px solid transparent',
  borderRadius: vars.space[4],
  borderBottomLeftRadius: vars.space[1],
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
});
