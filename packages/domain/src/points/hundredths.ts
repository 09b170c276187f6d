/**
 * Dollars as cents, or a rate as hundredths. Reads the digits instead of multiplying, because
 * 4.35 * 100 is 434.99999999999994. Undefined for a negative or a third decimal.
 */
export function toHundredths(value: number | string): number | undefined {
  const match = /^(?=\.?\d)(\d*)(?:\.(\d{0,2})0*)?$/.exec(String(value).trim());
  if (!match) return undefined;
  const [, whole = '', fraction = ''] = match;
  return Number(whole + fraction.padEnd(2, '0'));
}

/** The nearest hundredths, for a value that was validated when it was stored. */
export function roundToHundredths(value: number): number {
  return Math.round(value * 100);
}
