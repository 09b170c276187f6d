import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { hairline } from '../../../theme/mixins';
import { vars } from '../../../theme/tokens.css';

export const group = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: vars.space[4],
  padding: `${vars.space[5]} ${vars.space[4]}`,
  selectors: { '& + &': { borderTop: `1px solid ${vars.color.border.subtle}` } },
  '@media': {
    [media.lg]: {
      gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 2fr)',
      gap: vars.space[10],
      padding: vars.space[6],
    },
  },
});

export const saveBar = style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[2],
  padding: `${vars.space[3]} ${vars.space[4]}`,
  borderTop: hairline,
  borderRadius: `0 0 ${vars.radius.card} ${vars.radius.card}`,
  background: vars.color.surface.raised,
  selectors: { '&[data-dirty]': { position: 'sticky', bottom: 0, zIndex: vars.zIndex.sticky } },
  '@media': { [media.lg]: { paddingInline: vars.space[6] } },
});

export const saveStatus = style({ flex: 1 });

export const kiosk = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  maxWidth: '26rem',
  minHeight: '9rem',
  border: hairline,
  borderRadius: vars.radius.card,
  background: vars.color.surface.canvas,
  overflow: 'clip',
});

export const kioskBanner = style({
  display: 'flex',
  flexDirection: 'column',
  justifyContent: 'space-between',
  padding: vars.space[4],
  background: vars.color.brand.surface,
  color: vars.color.brand.text,
});

export const kioskTitle = style({
  fontSize: vars.font.size.xl,
  fontWeight: vars.font.weight.bold,
  letterSpacing: vars.font.tracking.tight,
  lineHeight: vars.font.lineHeight.tight,
});

export const kioskForm = style({
  display: 'grid',
  alignContent: 'center',
  gap: vars.space[2],
  padding: vars.space[4],
  fontSize: vars.font.size.sm,
  textAlign: 'center',
  whiteSpace: 'nowrap',
});

const kioskControl = { paddingBlock: vars.space[2], borderRadius: vars.radius.control };

export const kioskField = style({
  ...kioskControl,
  border: hairline,
  background: vars.color.surface.raised,
  color: vars.color.text.muted,
});

export const kioskButton = style({
  ...kioskControl,
  background: vars.color.tone.accent.solid,
  color: vars.color.tone.accent.onSolid,
  fontWeight: vars.font.weight.semibold,
});
