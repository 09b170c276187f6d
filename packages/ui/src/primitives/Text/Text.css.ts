import { base } from '../../theme/layered';
import { tabularFigures, truncate } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

const { font, color } = vars;

export const root = base.style({ minWidth: 0, overflowWrap: 'break-word' });

export const size = base.styleVariants({
  xs: { fontSize: font.size.xs },
  sm: { fontSize: font.size.sm },
  md: { fontSize: font.size.md },
  lg: { fontSize: font.size.lg },
  xl: { fontSize: font.size.xl },
  '2xl': { fontSize: font.size['2xl'], lineHeight: font.lineHeight.snug },
  '3xl': { fontSize: font.size['3xl'], lineHeight: font.lineHeight.tight },
  '4xl': { fontSize: font.size['4xl'], lineHeight: font.lineHeight.tight },
  display: { fontSize: font.size.display, lineHeight: font.lineHeight.tight },
});

export const tone = base.styleVariants({
  primary: { color: color.text.primary },
  secondary: { color: color.text.secondary },
  muted: { color: color.text.muted },
  neutral: { color: color.text.neutral },
  accent: { color: color.text.accent },
  positive: { color: color.text.positive },
  caution: { color: color.text.caution },
  critical: { color: color.text.critical },
});

export const weight = base.styleVariants({
  regular: { fontWeight: font.weight.regular },
  medium: { fontWeight: font.weight.medium },
  semibold: { fontWeight: font.weight.semibold },
  bold: { fontWeight: font.weight.bold },
});

export const align = base.styleVariants({
  start: { textAlign: 'start' },
  center: { textAlign: 'center' },
  end: { textAlign: 'end' },
});

export const tabular = base.style(tabularFigures);
export const mono = base.style({ fontFamily: font.family.mono });
export const truncated = base.style({ ...truncate, display: 'block', maxWidth: '100%' });
