import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

const { font } = vars;

export const root = base.style({ minWidth: 0, overflowWrap: 'anywhere', textWrap: 'balance' });

const small = { fontWeight: font.weight.semibold, lineHeight: font.lineHeight.snug };
const large = {
  fontWeight: font.weight.bold,
  lineHeight: font.lineHeight.tight,
  letterSpacing: font.tracking.tight,
};

export const size = base.styleVariants({
  xs: { ...small, fontSize: font.size.xs },
  sm: { ...small, fontSize: font.size.sm },
  md: { ...small, fontSize: font.size.md },
  lg: { ...small, fontSize: font.size.lg },
  xl: { ...small, fontSize: font.size.xl },
  '2xl': { ...small, fontSize: font.size['2xl'] },
  '3xl': { ...large, fontSize: font.size['3xl'] },
  '4xl': { ...large, fontSize: font.size['4xl'] },
  display: { ...large, fontSize: font.size.display },
});
