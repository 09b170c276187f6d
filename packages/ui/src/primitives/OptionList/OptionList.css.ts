import { keyframes } from '@vanilla-extract/css';
import { base } from '../../theme/layered';
import { media } from '../../theme/media';
import { hairline } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

const appear = keyframes({ from: { translate: '0 -4px' } });

/** The floating list of a Select or a ComboBox. */
export const popup = base.style({
  zIndex: vars.zIndex.popover,
  minWidth: 'var(--radix-popper-anchor-width)',
  maxWidth: 'var(--radix-popper-available-width)',
  maxHeight: 'min(20em, var(--radix-popper-available-height))',
  padding: vars.space[1],
  border: hairline,
  borderRadius: vars.radius.control,
  background: vars.color.surface.overlay,
  boxShadow: vars.shadow.floating,
  animation: `${appear} ${vars.motion.duration.fast} ${vars.motion.easing.standard}`,
});

export const list = base.style({
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  outline: 'none',
});

export const option = base.style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: vars.space[3],
  minHeight: vars.size.control.sm,
  padding: `${vars.space[1]} ${vars.space[2]}`,
  borderRadius: vars.radius.sm,
  outline: 'none',
  overflowWrap: 'anywhere',
  cursor: 'pointer',
  userSelect: 'none',
  selectors: {
    '&[data-highlighted]': {
      background: vars.color.tone.neutral.soft,
      '@media': { [media.forcedColors]: { outline: '2px solid Highlight', outlineOffset: -2 } },
    },
  },
});

export const description = base.style({
  display: 'block',
  color: vars.color.text.secondary,
  fontSize: vars.font.size.sm,
});

export const tick = base.style({ flex: 'none', color: vars.color.text.accent });

export const chevron = base.style({ flex: 'none', color: vars.color.text.secondary });
