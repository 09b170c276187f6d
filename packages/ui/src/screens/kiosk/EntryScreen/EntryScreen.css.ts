import { globalStyle, style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';
import { SIDE_BY_SIDE } from '../KioskFrame/KioskFrame.css';

export const display = style({
  flex: 1,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: vars.space[8],
  '@media': { [SIDE_BY_SIDE]: { flexDirection: 'column', alignItems: 'flex-start' } },
});

export const title = style({
  '@media': {
    [media.belowSm]: { fontSize: vars.font.size['3xl'] },
    [SIDE_BY_SIDE]: { fontSize: 'min(14cqi, 9.5vh)', lineHeight: 1 },
  },
});

export const form = style({ justifySelf: 'center', width: '100%', maxWidth: '28rem' });

export const phone = style({
  fontSize: vars.font.size['3xl'],
  fontWeight: vars.font.weight.semibold,
  paddingInline: vars.space[3],
});

globalStyle(`${phone} input`, { textAlign: 'center' });
globalStyle(`${phone} input::placeholder`, { fontWeight: vars.font.weight.regular });

// The line for an error is always there, so the keys never move under a finger.
export const field = style({
  selectors: {
    '&:not(:has([role="alert"]))': { paddingBottom: `calc(0.4em + 1.25 * ${vars.font.size.sm})` },
  },
  marginBottom: `calc(-1 * ${vars.space[2]})`,
});

export const keys = style({
  display: 'grid',
  gridTemplateRows: 'auto minmax(min(26rem, 31vh), auto)',
  gap: vars.space[4],
  '@media': { [SIDE_BY_SIDE]: { gridTemplateRows: 'auto minmax(min(26rem, 43vh), auto)' } },
});
