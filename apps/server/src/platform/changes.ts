/** The fields that differ, as `{ name: { from, to } }`, for an audit entry's details. */
export function changesBetween<Fields extends object>(
  before: Fields,
  after: Fields,
): Record<string, { from: unknown; to: unknown }> {
  const changes = Object.entries(after).map(
    ([name, to]: [string, unknown]) => [name, { from: Reflect.get(before, name), to }] as const,
  );
  return Object.fromEntries(changes.filter(([, { from, to }]) => from !== to));
}
