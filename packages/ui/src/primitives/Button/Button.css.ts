import { createVar, type StyleRule } from '@vanilla-extract/css';
import { base } from '../../theme/layered';
import { media } from '../../theme/media';
import { transition } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';
import { mapTones } from '../../theme/tones';

const solid = createVar();
const solidHover = createVar();
const onSolid = createVar();
const soft = createVar();
const softHover = createVar();
const border = createVar();
const text = createVar();
const fill = createVar();
const activeFill = createVar();
const height = createVar();

export const root = base.style({
  display: 'inline-flex',
  flex: 'none',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '0.45em',
  maxWidth: '100%',
  minHeight: height,
  paddingBlock: vars.space[1],
  // Transparent, so that forced colors draws it.
  border: '1px solid transparent',
  borderRadius: vars.radius.control,
  background: fill,
  fontWeight: vars.font.weight.semibold,
  lineHeight: vars.font.lineHeight.tight,
  textAlign: 'center',
  textDecoration: 'none',
  cursor: 'pointer',
  userSelect: 'none',
  ...transition('background-color', 'scale'),
  selectors: {
    '&[data-pressed]': { background: activeFill, scale: '0.98' },
    '&:disabled': { opacity: 0.45, boxShadow: 'none', cursor: 'not-allowed' },
    '&[data-pending]': { cursor: 'progress' },
  },
  '@media': {
    [media.hover]: {
      selectors: { '&:hover:not(:disabled, [data-pending])': { background: activeFill } },
    },
  },
});

export const tone = base.styleVariants(
  mapTones((name) => {
    const shades = vars.color.tone[name];
    return {
      vars: {
        [solid]: shades.solid,
        [solidHover]: shades.solidHover,
        [onSolid]: shades.onSolid,
        [soft]: shades.soft,
        [softHover]: shades.softHover,
        [border]: shades.border,
        [text]: vars.color.text[name],
      },
    };
  }),
);

export const variant = base.styleVariants({
  solid: {
    vars: { [fill]: solid, [activeFill]: solidHover },
    color: onSolid,
    boxShadow: vars.shadow.control,
  },
  soft: { vars: { [fill]: soft, [activeFill]: softHover }, color: text },
  outline: {
    vars: { [fill]: vars.color.surface.raised, [activeFill]: soft },
    borderColor: border,
    color: text,
    boxShadow: vars.shadow.control,
  },
  ghost: { vars: { [fill]: 'transparent', [activeFill]: softHover }, color: text },
});

const atLeastAThumb = (usual: string): StyleRule => ({
  vars: { [height]: usual },
  '@media': { [media.belowSm]: { vars: { [height]: `max(${usual}, 2.75rem)` } } },
});

export const size = base.styleVariants({
  sm: {
    ...atLeastAThumb(vars.size.control.sm),
    paddingInline: '0.85em',
    fontSize: vars.font.size.sm,
  },
  md: {
    ...atLeastAThumb(vars.size.control.md),
    paddingInline: '1.05em',
    fontSize: vars.font.size.md,
  },
  lg: {
    vars: { [height]: vars.size.control.lg },
    paddingInline: '1.25em',
    fontSize: vars.font.size.lg,
  },
});

export const fullWidth = base.style({ width: '100%', flexShrink: 1 });
export const square = base.style({ width: height, padding: 0 });
