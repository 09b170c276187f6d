export interface NumberLimits {
  min: number;
  max: number;
  decimals: number;
}

/** The number that the text spells, or null while it is empty or only a sign or a point. */
export function parseNumberText(text: string): number | null {
  return /\d/.test(text) ? Number(text) : null;
}

/** Whether the text is a number within the limits, or could become one with more typing. */
export function canBecomeValid(text: string, { min, max, decimals }: NumberLimits): boolean {
  const sign = min < 0 ? '-?' : '';
  const fraction = decimals > 0 ? `(\\.\\d{0,${decimals}})?` : '';
  if (!new RegExp(`^${sign}\\d*${fraction}$`).test(text)) return false;

  // More digits only move a number away from zero, so only the far limit can rule it out.
  const value = parseNumberText(text) ?? 0;
  return value < 0 ? value >= min : value <= Math.max(max, 0);
}
