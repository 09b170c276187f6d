import { createVar } from '@vanilla-extract/css';
import { style, styleVariants } from '../../theme/layered';
import { media } from '../../theme/media';
import { tabularFigures } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const characters = createVar();

export const root = style({ display: 'grid', width: '100%', containerType: 'inline-size' });

export const label = style({ fontWeight: vars.font.weight.medium });

// The count is generated content, so the page's text holds only the true balance.
export const figure = style({
  ...tabularFigures,
  position: 'relative',
  fontWeight: vars.font.weight.bold,
  letterSpacing: vars.font.tracking.tight,
  lineHeight: vars.font.lineHeight.tight,
  whiteSpace: 'nowrap',
  '@media': {
    [media.motion]: {
      selectors: {
        '&[data-count]': { WebkitTextFillColor: 'transparent' },
        '&[data-count]::after': {
          content: 'attr(data-count) / ""',
          position: 'absolute',
          inset: 0,
          WebkitTextFillColor: 'currentColor',
        },
      },
    },
  },
});

const fitted = (fontSize: string): { fontSize: string } => ({
  fontSize: `min(${fontSize}, 160cqi / ${characters})`,
});

export const size = styleVariants({
  sm: fitted(vars.font.size['2xl']),
  md: fitted(vars.font.size['4xl']),
  lg: fitted(vars.font.size.display),
});
