import { base } from '../../theme/layered';
import { media } from '../../theme/media';
import { transition, visuallyHidden } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

const LINE_HEIGHT = `calc(1em * ${vars.font.lineHeight.normal})`;

export const root = base.style({
  display: 'grid',
  position: 'relative',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  alignContent: 'center',
  minHeight: `calc(${vars.size.control.sm} - ${vars.space[2]})`,
  selectors: { '&[data-disabled]': { color: vars.color.text.disabled } },
});

/** As tall as the label's first line, so the input stays level with it when the label wraps. */
export const inputSlot = base.style({ display: 'flex', alignItems: 'center', height: LINE_HEIGHT });

const pressable = base.style({
  cursor: 'pointer',
  selectors: { [`${root}[data-disabled] &`]: { cursor: 'not-allowed' } },
});

export const label = base.style([pressable, { paddingLeft: '0.65em', overflowWrap: 'anywhere' }]);

export const hiddenLabel = base.style(visuallyHidden);

const note = base.style({ gridColumn: 2, fontSize: vars.font.size.sm });
const noteIndent = { paddingLeft: `calc(0.65 * ${vars.font.size.md})` };

export const description = base.style([
  note,
  pressable,
  { ...noteIndent, color: vars.color.text.secondary },
]);
export const error = base.style([note, { ...noteIndent, color: vars.color.text.critical }]);

/** A native input, repainted. Its `::before` is the tick, dot or thumb. */
export const input = base.style({
  appearance: 'none',
  display: 'grid',
  placeContent: 'center',
  flex: 'none',
  width: '1.25em',
  height: '1.25em',
  border: `1px solid ${vars.color.border.strong}`,
  background: vars.color.surface.raised,
  cursor: 'pointer',
  ...transition('background-color', 'border-color'),
  selectors: {
    '&::before': {
      content: '""',
      background: vars.color.tone.accent.onSolid,
      '@media': { [media.forcedColors]: { forcedColorAdjust: 'none', background: 'CanvasText' } },
    },
    '&:hover:enabled:not(:checked)': { borderColor: vars.color.text.secondary },
    '&:checked': {
      borderColor: vars.color.tone.accent.solid,
      background: vars.color.tone.accent.solid,
    },
    '&[aria-invalid="true"]': { borderColor: vars.color.tone.critical.solid },
    '&:disabled': { opacity: 0.5, cursor: 'not-allowed' },
  },
});
