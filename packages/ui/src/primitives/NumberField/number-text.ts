import type { numberFieldMessages } from '../../messages/en/number-field';
import type { Texts } from '../../messages/use-messages';
import type { Reading } from '../Field/use-typed-text';

export interface NumberLimits {
  min: number;
  max: number;
  decimals: number;
}

// A comma counts only between thousands: "1,5" may mean one and a half, and is never 15.
const NUMBER = /^[+-]?(?=\.?\d)(?:\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d*)?$/;
const START_OF_NUMBER = /^[+-]?(?:\.|[1-9]\d{0,2}(?:,\d{3})*,\d{0,2})?$/;

/** The text without its thousands separators, if it spells a number. */
export function plainNumber(text: string): string | undefined {
  return NUMBER.test(text) ? text.replaceAll(',', '') : undefined;
}

/** Whether the text is no number yet, but is how one begins. */
export function isStartOfNumber(text: string): boolean {
  return START_OF_NUMBER.test(text);
}

type NumberTexts = Texts<typeof numberFieldMessages>;

function rangeProblem(value: number, { min, max }: NumberLimits, texts: NumberTexts): string {
  if (max < Number.MAX_SAFE_INTEGER) return texts.outOfRange({ min, max });
  return value < min ? texts.tooSmall({ min }) : texts.tooLarge;
}

function decimalsProblem(decimals: number, texts: NumberTexts): string {
  return decimals === 0 ? texts.notWhole : texts.tooPrecise({ decimals });
}

/** The number that the text spells, null for no text, and NaN for anything outside the limits. */
export function readNumber(
  typed: string,
  limits: NumberLimits,
  texts: NumberTexts,
): Reading<number | null> {
  const text = typed.trim();
  if (text === '') return { value: null };
  const plain = plainNumber(text);
  if (plain === undefined)
    return { value: NaN, problem: texts.unreadable, isUnfinished: isStartOfNumber(text) };

  const fraction = plain.split('.')[1] ?? '';
  if (/[1-9]/.test(fraction.slice(limits.decimals)))
    return { value: NaN, problem: decimalsProblem(limits.decimals, texts) };

  // Adding zero turns "-0" into 0.
  const value = Number(plain) + 0;
  if (value >= limits.min && value <= limits.max) return { value };
  // More digits only move a number away from zero.
  const isUnfinished = plain.startsWith('-') ? value > limits.max : value < limits.min;
  return { value: NaN, problem: rangeProblem(value, limits, texts), isUnfinished };
}
