import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';
import { mapTones } from '../../theme/tones';

export const root = base.style({
  display: 'inline-grid',
  flex: 'none',
  placeItems: 'center',
  border: '1px solid transparent',
  fontWeight: vars.font.weight.semibold,
  lineHeight: 1,
  userSelect: 'none',
});

export const shape = base.styleVariants({
  circle: { borderRadius: vars.radius.full },
  square: { borderRadius: vars.radius.control },
});

const { control } = vars.size;

export const size = base.styleVariants({
  sm: { width: control.sm, height: control.sm, fontSize: vars.font.size.xs },
  md: { width: control.md, height: control.md, fontSize: vars.font.size.md },
  lg: { width: control.lg, height: control.lg, fontSize: vars.font.size.lg },
});

export const tone = base.styleVariants(
  mapTones((name) => ({
    background: vars.color.tone[name].softHover,
    color: vars.color.text[name],
  })),
);
