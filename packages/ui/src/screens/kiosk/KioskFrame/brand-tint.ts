import { vars } from '../../../theme/tokens.css';

/** The shopfront's text color, thinned, for rules and washes on the brand color. */
export const brandTint = (percent: number): string =>
  `color-mix(in srgb, ${vars.color.brand.text} ${percent}%, transparent)`;
