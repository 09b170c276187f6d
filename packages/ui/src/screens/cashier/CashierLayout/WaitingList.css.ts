import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { hairline } from '../../../theme/mixins';
import { vars } from '../../../theme/tokens.css';

export const root = style({
  display: 'grid',
  gridTemplate: '"heading action" auto "queue queue" 4rem / 1fr auto',
  alignItems: 'center',
  columnGap: vars.space[5],
  padding: `${vars.space[2]} ${vars.space[4]}`,
  borderTop: hairline,
  background: vars.color.surface.raised,
  '@media': {
    [media.md]: {
      gridTemplate: '"heading queue action" 4rem / auto minmax(0, 1fr) auto',
      paddingInline: vars.space[8],
    },
    // With room to spare, the bar becomes a column at the head of the till.
    [media.lg]: {
      gridArea: 'waiting',
      position: 'sticky',
      top: 0,
      gridTemplate: '"heading" auto "queue" minmax(0, 1fr) "action" auto / minmax(0, 1fr)',
      alignItems: 'stretch',
      rowGap: vars.space[3],
      width: '15rem',
      height: '100dvh',
      padding: `${vars.space[5]} ${vars.space[3]} ${vars.space[4]}`,
      borderTop: 0,
      borderRight: hairline,
    },
  },
});

export const heading = style({
  gridArea: 'heading',
  display: 'grid',
  paddingInline: vars.space[1],
});

export const shortcuts = style({ '@media': { [media.touch]: { display: 'none' } } });

export const newAward = style({ gridArea: 'action' });

export const queue = style({
  gridArea: 'queue',
  display: 'flex',
  gap: vars.space[2],
  // Room for the focus ring, which the scrolling would clip.
  padding: vars.space[1],
  overflowX: 'auto',
  scrollbarWidth: 'thin',
  listStyle: 'none',
  '@media': { [media.lg]: { flexDirection: 'column' } },
});

export const customer = style({
  flex: 'none',
  display: 'flex',
  alignItems: 'center',
  paddingRight: vars.space[1],
  border: `1px solid ${vars.color.tone.accent.border}`,
  borderRadius: vars.radius.control,
  background: vars.color.tone.accent.soft,
  color: vars.color.text.accent,
  selectors: {
    '&[data-taken]': {
      borderStyle: 'dashed',
      borderColor: vars.color.tone.neutral.border,
      background: 'none',
      color: vars.color.text.secondary,
    },
  },
});

export const serve = style({
  display: 'grid',
  flex: 1,
  width: '10.5rem',
  minWidth: 0,
  padding: `${vars.space[2]} 0 ${vars.space[2]} ${vars.space[3]}`,
  border: 0,
  borderRadius: vars.radius.control,
  background: 'none',
  color: 'inherit',
  font: 'inherit',
  lineHeight: vars.font.lineHeight.snug,
  textAlign: 'start',
  cursor: 'pointer',
});
