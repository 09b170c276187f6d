import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';
import { mapTones } from '../../theme/tones';

const square = (side: string): Parameters<typeof base.style>[0] => ({
  flex: 'none',
  width: side,
  height: side,
  verticalAlign: 'middle',
});

export const size = base.styleVariants({
  sm: square(vars.size.icon.sm),
  md: square(vars.size.icon.md),
  lg: square(vars.size.icon.lg),
});

export const tone = base.styleVariants({
  ...mapTones((name) => ({ color: vars.color.text[name] })),
  secondary: { color: vars.color.text.secondary },
  muted: { color: vars.color.text.muted },
});

export const holder = base.style({ display: 'inline-flex' });
base.globalStyle(`${holder} > *`, { width: '100%', height: '100%' });
