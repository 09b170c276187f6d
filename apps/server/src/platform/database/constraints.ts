/** Whether a write failed on the named unique index, foreign key or check. */
function violates(error: unknown, constraint: string): boolean {
  return error instanceof Error && 'constraint' in error && error.constraint === constraint;
}

/** For `.catch()`: lets a constraint settle a race, and turns its violation into a refusal. */
export function onViolation(refusals: Record<string, () => Error>): (error: unknown) => never {
  return (error) => {
    const match = Object.entries(refusals).find(([constraint]) => violates(error, constraint));
    throw match ? match[1]() : error;
  };
}

/** Whether a write failed because its store was deleted meanwhile. */
export function lacksStore(error: unknown): boolean {
  return (
    error instanceof Error &&
    'constraint' in error &&
    /_(store|program)_id_fkey$/.test(String(error.constraint))
  );
}
