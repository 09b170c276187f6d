import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

const { space } = vars;

export const gap = base.styleVariants({
  0: { gap: 0 },
  half: { gap: space.half },
  1: { gap: space[1] },
  2: { gap: space[2] },
  3: { gap: space[3] },
  4: { gap: space[4] },
  5: { gap: space[5] },
  6: { gap: space[6] },
  8: { gap: space[8] },
  10: { gap: space[10] },
  12: { gap: space[12] },
  16: { gap: space[16] },
});

export const align = base.styleVariants({
  start: { alignItems: 'flex-start' },
  center: { alignItems: 'center' },
  end: { alignItems: 'flex-end' },
  baseline: { alignItems: 'baseline' },
  stretch: { alignItems: 'stretch' },
});

export const justify = base.styleVariants({
  start: { justifyContent: 'flex-start' },
  center: { justifyContent: 'center' },
  end: { justifyContent: 'flex-end' },
  between: { justifyContent: 'space-between' },
});

const box = { minWidth: 0, padding: 0, listStyle: 'none' };

export const stack = base.style({ ...box, display: 'flex', flexDirection: 'column' });
export const inline = base.style({ ...box, display: 'flex' });
export const wrap = base.style({ flexWrap: 'wrap' });
export const grid = base.style({ ...box, display: 'grid' });
