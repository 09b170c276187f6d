import * as z from 'zod/mini';
import { toHundredths } from '../points/hundredths';
import { isPlainDate } from '../time/plain-date';

// Requests are read strictly, and every message names its field.

interface Range {
  min: number;
  max: number;
}

export const MAX_NAME_LENGTH = 120;
export const MAX_DESCRIPTION_LENGTH = 500;

const withSeparators = (value: number): string => value.toLocaleString('en-US');
const span = ({ min, max }: Range): string => `${withSeparators(min)} to ${withSeparators(max)}`;

export function uuid(label: string): z.ZodMiniString<string> {
  const message = `${label} must be a UUID`;
  return z
    .string(message)
    .check(z.regex(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i, message), z.toLowerCase());
}

/** Trimmed, and may be empty. */
export function text(label: string, maxLength = MAX_NAME_LENGTH): z.ZodMiniString<string> {
  return z
    .string({ error: ({ input }) => `${label} ${input == null ? 'is required' : 'must be text'}` })
    .check(
      z.trim(),
      z.maxLength(maxLength, `${label} must be at most ${withSeparators(maxLength)} characters`),
    );
}

export function requiredText(label: string, maxLength?: number): z.ZodMiniString<string> {
  return text(label, maxLength).check(z.minLength(1, `${label} is required`));
}

export function wholeNumber(label: string, range: Range): z.ZodMiniNumber<number> {
  const message = `${label} must be a whole number from ${span(range)}`;
  return z
    .number(message)
    .check(
      z.gte(range.min, message),
      z.lte(range.max, message),
      z.refine(Number.isInteger, message),
    );
}

export function twoDecimals(label: string, range: Range): z.ZodMiniNumber<number> {
  const message = `${label} must be a number from ${span(range)}`;
  return z.number(message).check(
    z.gte(range.min, message),
    z.lte(range.max, message),
    z.refine(
      (value) => toHundredths(value) !== undefined,
      `${label} can have at most two decimals`,
    ),
  );
}

export function flag(label: string): z.ZodMiniBoolean<boolean> {
  return z.boolean(`${label} must be true or false`);
}

/** `true` or `false` in a query string. */
export function queryFlag(label: string): z.ZodMiniType<boolean> {
  return z.stringbool({ error: `${label} must be true or false` });
}

export function oneOf<const Values extends readonly string[]>(
  label: string,
  values: Values,
): z.ZodMiniEnum<z.core.util.ToEnum<Values[number]>> {
  return z.enum(values, `${label} must be one of ${values.join(', ')}`);
}

export function day(label: string): z.ZodMiniString<string> {
  const message = `${label} must be a date such as 2026-06-30`;
  return z.string(message).check(z.refine(isPlainDate, message));
}

export const idParams = z.object({ id: uuid('The id') });
export const storeParams = z.object({ storeId: uuid('The store id') });
export const storeItemParams = z.object({ storeId: uuid('The store id'), id: uuid('The id') });

export const storeIdsField = z
  .array(uuid('Each location id'), 'The locations must be a list')
  .check(z.maxLength(1000, 'Choose at most 1,000 locations'));
