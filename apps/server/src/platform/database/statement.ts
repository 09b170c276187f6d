import type { Compilable, CompiledQuery } from 'kysely';
import { createQueryBuilder } from './query-builder';
import type { Db } from './tables';

/** Stands where a value will go. */
class Slot {
  constructor(readonly name: string) {}
}

const builder = createQueryBuilder(() => {
  throw new Error('A statement is run with `tx.fetch` or `tx.defer`.');
});

/**
 * A query that is built once, for the calls that every sale makes: building one can cost more than
 * running it. `build` is given placeholders, so it may place the values but not inspect them.
 */
export function statement<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (values: Values) => Compilable<Row> {
  const templates = new Map<string, CompiledQuery<Row>>();

  function templateFor(names: string[]): CompiledQuery<Row> {
    const key = names.join();
    const known = templates.get(key);
    if (known) return known;
    const slots = Object.fromEntries(names.map((name) => [name, new Slot(name)]));
    const template = build(builder, slots as Values).compile();
    templates.set(key, template);
    return template;
  }

  return (values) => ({
    compile() {
      const template = templateFor(Object.keys(values));
      const parameters = template.parameters.map((each) =>
        each instanceof Slot ? values[each.name as keyof Values] : each,
      );
      return { ...template, parameters };
    },
  });
}
