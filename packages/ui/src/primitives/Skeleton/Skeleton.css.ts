import { keyframes } from '@vanilla-extract/css';
import { base } from '../../theme/layered';
import { media } from '../../theme/media';
import { vars } from '../../theme/tokens.css';

const pulse = keyframes({ to: { opacity: 0.45 } });

export const root = base.style({
  display: 'block',
  maxWidth: '100%',
  background: vars.color.tone.neutral.softHover,
  opacity: 0.8,
  '@media': {
    [media.motion]: { animation: `${pulse} 900ms ease-in-out infinite alternate` },
    [media.forcedColors]: { border: '1px dashed GrayText' },
  },
});

export const variant = base.styleVariants({
  text: { width: '100%', height: '1lh', borderRadius: vars.radius.sm, transform: 'scaleY(0.68)' },
  block: { width: '100%', height: vars.space[16], borderRadius: vars.radius.control },
  circle: {
    flex: 'none',
    width: 'fit-content',
    height: vars.size.control.md,
    aspectRatio: '1',
    borderRadius: '50%',
  },
});
