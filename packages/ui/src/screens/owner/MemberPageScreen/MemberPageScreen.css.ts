import { globalStyle } from '@vanilla-extract/css';
import { onBrand } from '../../../loyalty/Standing/on-brand';
import { style } from '../../../theme/layered';
import { vars } from '../../../theme/tokens.css';

export const sheet = style({
  containerType: 'inline-size',
  background: 'none',
  '@media': {
    print: {
      position: 'fixed',
      inset: '0 auto auto 0',
      visibility: 'visible',
      printColorAdjust: 'exact',
      selectors: {
        '&[data-size="poster"]': { width: '7.2in' },
        '&[data-size="card"]': { width: '4in' },
      },
    },
  },
});

// Only the sheet is printed, and the rest takes up no pages.
globalStyle(`body:has(${sheet})`, {
  '@media': { print: { visibility: 'hidden', height: 0, overflow: 'hidden' } },
});

export const poster = style({
  ...onBrand,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  justifyItems: 'center',
  alignContent: 'space-between',
  aspectRatio: '3 / 4',
  padding: '7cqi',
  borderRadius: '4cqi',
  fontSize: '3.6cqi',
  textAlign: 'center',
  overflowWrap: 'anywhere',
});

export const sign = style({
  maxWidth: '100%',
  fontSize: '5cqi',
  fontWeight: vars.font.weight.semibold,
});

export const headline = style({
  fontSize: '10cqi',
  fontWeight: vars.font.weight.bold,
  lineHeight: 1.1,
  letterSpacing: vars.font.tracking.tight,
});

export const line = style({ fontSize: '5cqi' });

export const code = style({ width: '56cqi', borderRadius: '4cqi' });
