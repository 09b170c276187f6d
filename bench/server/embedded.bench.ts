import type { Figure } from '../figure';
import { measureServer } from './measure';

/** The budgets are PostgreSQL's. Here they are printed to compare with, and cannot fail the run. */
export async function* run(): AsyncGenerator<Figure> {
  for await (const { atMost, atLeast, ...figure } of measureServer(() => Promise.resolve({}))) {
    const budget = atMost ?? atLeast;
    const comparison =
      budget === undefined ? undefined : { name: "PostgreSQL's budget", value: budget };
    yield { ...figure, baseline: figure.baseline ?? comparison };
  }
}
