const MAX_STATEMENTS = 600;
const MAX_VALUES = 48;
const PLANNED = /^\s*(select|insert|update|delete|with)\b/i;

/** The best plan for a list or a sum depends on the size of the store, so none can be kept. */
const LIST_OR_SUM = /\b(limit |count\(|sum\()/i;

const names = new Map<string, string>();

/**
 * The name to prepare a statement under, so that it is parsed and planned once per connection.
 * Bulk statements go unnamed, as does everything past a cap: their text seldom repeats.
 */
export function statementName(text: string, valueCount: number): string | undefined {
  const known = names.get(text);
  if (known) return known;
  if (names.size >= MAX_STATEMENTS || valueCount > MAX_VALUES || !PLANNED.test(text)) return;
  if (LIST_OR_SUM.test(text)) return;
  const name = `s${names.size}`;
  names.set(text, name);
  return name;
}
