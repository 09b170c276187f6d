import { style } from '../../theme/layered';
import { media } from '../../theme/media';
import { hairline, truncate, visuallyHidden } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

const SIDEBAR_WIDTH = '15.5rem';
const COLLAPSED_WIDTH = `calc(${vars.size.icon.md} + 4 * ${vars.space[3]} + 1px)`;

export const root = style({
  display: 'flex',
  flexDirection: 'column',
  minHeight: '100dvh',
  background: vars.color.surface.canvas,
  '@media': { [media.lg]: { flexDirection: 'row' } },
});

export const skipLink = style({
  position: 'fixed',
  top: vars.space[2],
  left: vars.space[2],
  zIndex: vars.zIndex.drawer,
  padding: `${vars.space[3]} ${vars.space[4]}`,
  borderRadius: vars.radius.control,
  background: vars.color.surface.inverse,
  color: vars.color.text.inverse,
  fontWeight: vars.font.weight.medium,
  selectors: { '&:not(:focus)': visuallyHidden },
});

/** A bar across the top of a small screen, and a column beside a large one. */
export const sidebar = style({
  position: 'sticky',
  top: 0,
  zIndex: vars.zIndex.sticky,
  display: 'flex',
  flex: 'none',
  justifyContent: 'space-between',
  background: vars.color.surface.raised,
  '@media': {
    print: { display: 'none' },
    [media.belowLg]: {
      alignItems: 'center',
      gap: vars.space[2],
      padding: `${vars.space[2]} ${vars.space[2]} ${vars.space[2]} ${vars.space[4]}`,
      borderBottom: hairline,
    },
    [media.lg]: {
      flexDirection: 'column',
      width: SIDEBAR_WIDTH,
      height: '100dvh',
      padding: vars.space[3],
      overflowY: 'auto',
      borderRight: hairline,
      selectors: { '&[data-collapsed]': { width: COLLAPSED_WIDTH, overflowY: 'visible' } },
    },
  },
});

export const brand = style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[3],
  minWidth: 0,
  '@media': {
    [media.lg]: {
      flex: 'none',
      height: vars.space[16],
      marginBottom: vars.space[3],
      paddingLeft: vars.space[1],
    },
  },
});

export const names = style({
  minWidth: 0,
  lineHeight: vars.font.lineHeight.snug,
  '@media': { [media.lg]: { selectors: { '[data-collapsed] &': visuallyHidden } } },
});

export const title = style({ ...truncate, fontWeight: vars.font.weight.bold });

export const description = style({
  ...truncate,
  color: vars.color.text.secondary,
  fontSize: vars.font.size.sm,
});

export const menuButton = style({ '@media': { [media.lg]: { display: 'none' } } });

export const navigation = style({ flex: 1, '@media': { [media.belowLg]: { display: 'none' } } });

export const main = style({ flex: 1, minWidth: 0, outline: 'none' });

export const drawerSwitcher = style({ marginBottom: vars.space[3] });

export const switcher = style([
  drawerSwitcher,
  {
    selectors: { '[data-collapsed] &': { display: 'none' } },
    '@media': { [media.belowLg]: { display: 'none' } },
  },
]);

export const notice = style({
  padding: vars.space[3],
  background: vars.color.surface.canvas,
  '@media': { [media.lg]: { position: 'sticky', top: 0, zIndex: vars.zIndex.sticky } },
});
