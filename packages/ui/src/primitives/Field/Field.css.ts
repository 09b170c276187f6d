import { base } from '../../theme/layered';
import { visuallyHidden } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const root = base.style({
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  gap: '0.4em',
  minWidth: 0,
});

const small = { fontSize: vars.font.size.sm, lineHeight: vars.font.lineHeight.snug };

export const label = base.style({ ...small, fontWeight: vars.font.weight.semibold });
export const hiddenLabel = base.style(visuallyHidden);
export const description = base.style({ ...small, color: vars.color.text.secondary });
export const error = base.style({
  ...small,
  color: vars.color.text.critical,
  fontWeight: vars.font.weight.medium,
  overflowWrap: 'anywhere',
});
