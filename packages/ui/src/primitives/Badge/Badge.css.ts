import { createVar } from '@vanilla-extract/css';
import { base } from '../../theme/layered';
import { tabularFigures } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';
import { mapTones } from '../../theme/tones';

const solid = createVar();
const onSolid = createVar();
const soft = createVar();
const border = createVar();
const text = createVar();

export const root = base.style({
  ...tabularFigures,
  display: 'inline-flex',
  flex: 'none',
  alignItems: 'center',
  gap: '0.4em',
  width: 'fit-content',
  maxWidth: '100%',
  padding: '0.2em 0.7em',
  border: '1px solid transparent',
  borderRadius: vars.radius.full,
  fontWeight: vars.font.weight.semibold,
  lineHeight: vars.font.lineHeight.snug,
  whiteSpace: 'nowrap',
  verticalAlign: 'middle',
});

export const tone = base.styleVariants(
  mapTones((name) => {
    const shades = vars.color.tone[name];
    return {
      vars: {
        [solid]: shades.solid,
        [onSolid]: shades.onSolid,
        [soft]: shades.soft,
        [border]: shades.border,
        [text]: vars.color.text[name],
      },
    };
  }),
);

export const variant = base.styleVariants({
  soft: { background: soft, color: text },
  solid: { background: solid, color: onSolid },
  outline: { borderColor: border, color: text },
});

export const size = base.styleVariants({
  sm: { fontSize: vars.font.size.xs },
  md: { fontSize: vars.font.size.sm },
  lg: { fontSize: vars.font.size.lg },
});

export const pressable = base.style({
  cursor: 'pointer',
  ':hover': { borderColor: solid },
  selectors: { '&[data-pending]': { cursor: 'progress' } },
  minHeight: vars.space[6],
});

export const label = base.style({ overflow: 'hidden', textOverflow: 'ellipsis' });
export const icon = base.style({ flex: 'none', width: '1.05em', height: '1.05em' });
export const dot = base.style({
  flex: 'none',
  width: '0.5em',
  height: '0.5em',
  borderRadius: vars.radius.full,
  background: 'currentColor',
});
