import { base, globalStyle } from '../../theme/layered';
import { hairline } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const options = base.styleVariants({
  vertical: { display: 'grid', gap: vars.space[2] },
  horizontal: { display: 'flex', flexWrap: 'wrap', gap: `${vars.space[2]} ${vars.space[6]}` },
});

export const card = base.style({
  padding: `${vars.space[3]} ${vars.space[4]}`,
  border: hairline,
  borderRadius: vars.radius.control,
  selectors: {
    '&:has(:checked)': {
      borderColor: vars.color.tone.accent.solid,
      background: vars.color.tone.accent.soft,
    },
  },
});

globalStyle(`${card} label:first-of-type`, { fontWeight: vars.font.weight.semibold });
// The label covers the whole card, so a press anywhere on it counts.
globalStyle(`${card} label:first-of-type::after`, {
  content: '""',
  position: 'absolute',
  inset: 0,
});
globalStyle(`${card} input`, { position: 'relative', zIndex: 1 });

export const radio = base.style({
  borderRadius: vars.radius.full,
  selectors: {
    '&::before': { width: '0.5em', height: '0.5em', borderRadius: vars.radius.full, opacity: 0 },
    '&:checked::before': { opacity: 1 },
  },
});
