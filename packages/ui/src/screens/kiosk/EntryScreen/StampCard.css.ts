import { style } from '../../../theme/layered';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/tokens.css';
import { SIDE_BY_SIDE } from '../KioskFrame/KioskFrame.css';

const { color, font } = vars;

// Sized in em throughout, so one font size scales the whole card.
export const card = style({
  flex: 'none',
  display: 'grid',
  gap: '0.9em',
  width: '21em',
  padding: '1.2em 1.35em 1.35em',
  borderRadius: '1.2em',
  background: color.surface.raised,
  boxShadow: vars.shadow.overlay,
  color: color.text.accent,
  fontSize: 'min(1.7cqi, 1rem)',
  rotate: '-4deg',
  '@media': {
    [media.belowSm]: { display: 'none' },
    [SIDE_BY_SIDE]: { fontSize: 'min(3.6cqi, 2.4vh)', marginBottom: '0.75em' },
  },
});

export const heading = style({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  columnGap: '1em',
  fontSize: '1.05em',
  fontWeight: font.weight.semibold,
});

export const stamps = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(5, 1fr)',
  gap: '0.6em',
});
