export const DECIMAL_MARKS = ['dot', 'comma'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** The number that a text means under each decimal mark. Only a text like 1.250 has two. */
export type NumberReadings = Record<DecimalMark, number | null>;

export const CURRENCY = / ?(?:(?:US)?\p{Sc}|\bUSD\b) ?/u;

const MAX_LENGTH = 40;
const WITH_DOT = /^(\d+|[1-9]\d{0,2}(?:(?:,\d{2,3})*,\d{3}|(?:[ '’_]\d{3})+))(?:\.(\d+))?$/;
const WITH_COMMA = /^(\d+|[1-9]\d{0,2}(?:(?:\.\d{3})+|(?:[ '’_]\d{3})+))(?:,(\d+))?$/;
const NEGATIVE = /^(?:[-−–] ?(.+)|\((.+)\)|(.+)-)$/;

function read(digits: string, pattern: RegExp, sign: number): number | null {
  const [, whole, fraction = '0'] = pattern.exec(digits) ?? [];
  if (whole === undefined) return null;
  // Adding 0 turns -0 into 0.
  return sign * Number(`${whole.replace(/\D/g, '')}.${fraction}`) + 0;
}

export function numberReadings(text: string): NumberReadings {
  if (text.length > MAX_LENGTH) return { dot: null, comma: null };
  const signed = text.replace(/ ?(?:points?|pts?\.?|stamps?|stars?)$/i, '').replace(/^\+/, '');
  const negative = NEGATIVE.exec(signed);
  const digits = negative?.[1] ?? negative?.[2] ?? negative?.[3] ?? signed;
  const sign = negative ? -1 : 1;
  return { dot: read(digits, WITH_DOT, sign), comma: read(digits, WITH_COMMA, sign) };
}
