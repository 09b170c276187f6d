import { createContainer, type StyleRule } from '@vanilla-extract/css';
import { style } from '../../theme/layered';
import { media } from '../../theme/media';
import { tabularFigures, transition } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

const container = createContainer();
const narrow = (rule: StyleRule): StyleRule => ({
  '@container': { [`${container} (max-width: 32rem)`]: rule },
});

export const root = style({
  ...tabularFigures,
  containerName: container,
  containerType: 'inline-size',
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'center',
  gap: vars.space[3],
  width: '100%',
  fontSize: vars.font.size.sm,
});

export const summary = style({
  marginRight: 'auto',
  color: vars.color.text.secondary,
  ...narrow({ display: 'none' }),
});

export const controls = style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[1],
  ...narrow({ flex: 1, justifyContent: 'space-between' }),
});

export const pages = style({
  display: 'flex',
  gap: vars.space[1],
  padding: 0,
  listStyle: 'none',
  ...narrow({ display: 'none' }),
});

export const position = style({
  display: 'none',
  color: vars.color.text.secondary,
  ...narrow({ display: 'block' }),
});

export const slot = style({
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: vars.space[1],
  minWidth: vars.size.control.sm,
  height: vars.size.control.sm,
  color: vars.color.text.secondary,
  ...narrow({ height: vars.size.control.md }),
});

export const button = style([
  slot,
  {
    paddingInline: vars.space[2],
    border: 0,
    borderRadius: vars.radius.control,
    background: 'none',
    fontWeight: vars.font.weight.medium,
    cursor: 'pointer',
    ...transition('background-color', 'color'),
    selectors: {
      '&:hover': { background: vars.color.tone.neutral.soft, color: vars.color.text.primary },
      '&[aria-current]': {
        background: vars.color.surface.inverse,
        color: vars.color.text.inverse,
        '@media': { [media.forcedColors]: { border: '2px solid Highlight' } },
      },
      '&[aria-disabled="true"]': {
        background: 'none',
        color: vars.color.text.disabled,
        cursor: 'default',
      },
    },
  },
]);
