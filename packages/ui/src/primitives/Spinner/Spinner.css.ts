import { keyframes } from '@vanilla-extract/css';
import { base } from '../../theme/layered';
import { media } from '../../theme/media';

const turn = keyframes({ to: { rotate: '360deg' } });
const pulse = keyframes({ '50%': { opacity: 0.4 } });

export const root = base.style({
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 2.5,
  strokeLinecap: 'round',
  animation: `${turn} 0.8s linear infinite`,
  '@media': { [media.reducedMotion]: { animation: `${pulse} 2s ease-in-out infinite` } },
});
