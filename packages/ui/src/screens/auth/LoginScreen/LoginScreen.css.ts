import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { hairline, transition } from '../../../theme/mixins';
import { vars } from '../../../theme/tokens.css';

export const root = style({
  display: 'grid',
  minHeight: '100dvh',
  '@media': { [media.lg]: { gridTemplateColumns: 'minmax(32rem, 1fr) 1fr' } },
});

// Set from the top rather than centered, so an error or the demo's accounts move nothing above them.
export const main = style({
  padding: `clamp(${vars.space[8]}, 50dvh - 21rem, 16rem) ${vars.space[5]} ${vars.space[8]}`,
});

export const column = style({ maxWidth: '27.5rem', marginInline: 'auto' });

export const key = style({
  paddingInline: vars.space[1],
  border: hairline,
  borderBottomWidth: 2,
  borderRadius: vars.radius.sm,
  background: vars.color.surface.raised,
  color: vars.color.text.secondary,
  fontFamily: 'inherit',
  fontSize: vars.font.size.xs,
});

export const otherLogins = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(13rem, 1fr))',
  gap: vars.space[2],
  paddingTop: vars.space[6],
  borderTop: hairline,
});

export const otherLogin = style({
  ...transition('background-color'),
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[2],
  padding: vars.space[3],
  border: hairline,
  borderRadius: vars.radius.control,
  color: 'inherit',
  textDecoration: 'none',
  ':hover': { background: vars.color.surface.hover },
});
