import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const root = base.style({
  display: 'flex',
  flexDirection: 'column',
  gap: vars.space[4],
  minWidth: 0,
});

export const header = base.style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${vars.space[2]} ${vars.space[4]}`,
});

export const heading = base.style({
  flex: '1 1 10rem',
  display: 'grid',
  gap: vars.space.half,
  minWidth: 0,
  overflowWrap: 'anywhere',
});

const titleText = { fontWeight: vars.font.weight.semibold, lineHeight: vars.font.lineHeight.snug };

export const title = base.styleVariants({
  2: { ...titleText, fontSize: vars.font.size.lg },
  3: { ...titleText, fontSize: vars.font.size.md },
});

export const description = base.style({
  color: vars.color.text.secondary,
  fontSize: vars.font.size.sm,
});

export const actions = base.style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: vars.space[2],
});
