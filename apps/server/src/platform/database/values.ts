import pg from 'pg';
import type { TextResult, TextValue } from './engine';

type Parser = (text: string) => unknown;

const { INT8, NUMERIC, DATE } = pg.types.builtins;
const DATE_ARRAY = 1182;
const INT8_ARRAY = 1016;
const TEXT_ARRAY = 1009;

const standardParser: (typeId: number) => Parser = pg.types.getTypeParser;

/** A `date` stays text, so that no time zone can shift it. Sums and 64-bit integers are numbers. */
const PARSERS = new Map<number, Parser>([
  [INT8, Number],
  [NUMERIC, Number],
  [DATE, String],
  [DATE_ARRAY, standardParser(TEXT_ARRAY)],
  [INT8_ARRAY, (text) => JSON.parse(`[${text.slice(1, -1).toLowerCase()}]`) as unknown],
]);

export function parseRows(
  { fields, rows }: TextResult,
  nameOf: (column: string) => string,
): Record<string, unknown>[] {
  const columns = fields.map(({ name, dataTypeID }) => ({
    name: nameOf(name),
    parse: PARSERS.get(dataTypeID) ?? standardParser(dataTypeID),
  }));
  return rows.map((values) => {
    const row: Record<string, unknown> = {};
    columns.forEach(({ name, parse }, index) => {
      const value = values[index];
      row[name] = value == null ? null : parse(value);
    });
    return row;
  });
}

/** An array becomes a SQL array, so a list meant for `jsonb` must be stringified first. */
export function toText(value: unknown): TextValue {
  if (value == null) return null;
  if (typeof value === 'string') return value;
  if (typeof value === 'bigint') return value.toString();
  if (value instanceof Date) return value.toISOString();
  if (value instanceof Uint8Array) return `\\x${Buffer.from(value).toString('hex')}`;
  if (Array.isArray(value)) return `{${value.map(toArrayElement).join(',')}}`;
  return JSON.stringify(value);
}

function toArrayElement(value: unknown): string {
  const text = toText(value);
  return text === null ? 'NULL' : `"${text.replace(/["\\]/g, '\\$&')}"`;
}

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

export function isUuid(text: string): boolean {
  return UUID.test(text);
}
