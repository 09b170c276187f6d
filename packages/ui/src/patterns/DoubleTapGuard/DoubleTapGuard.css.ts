import { keyframes } from '@vanilla-extract/css';
import { style } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

const stayUp = keyframes({ 'from, to': { visibility: 'visible' } });

export const shield = style({
  position: 'fixed',
  zIndex: `calc(${vars.zIndex.toast} + 1)`,
  // About as far as a finger strays between two taps.
  width: '4rem',
  height: '4rem',
  translate: '-50% -50%',
  // An open dialog turns pointer events off for the rest of the page.
  pointerEvents: 'auto',
  touchAction: 'none',
  // It stays up for as long as the animation runs, however busy the page's scripts are.
  visibility: 'hidden',
  animationName: stayUp,
});
