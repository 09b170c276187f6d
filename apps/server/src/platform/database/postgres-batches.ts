import type pg from 'pg';
import type { Connection, TextResult, TextValue } from './engine';
import { statementName } from './statement-names';

type Fields = TextResult['fields'];

interface Request {
  text: string;
  values: TextValue[] | undefined;
  name: string | undefined;
  resolve(result: TextResult): void;
  reject(error: unknown): void;
}

/** A connection's prepared statements, with the columns that each answers with. */
type Prepared = Map<string | undefined, Fields>;

/** Only the simple protocol takes several statements in one text. */
const isScript = ({ text, values }: Request): boolean => !values && text.includes(';');

/**
 * Several queries as one message and one answer. The driver would describe and sync each, and on a
 * sale's small statements those packets cost more than the work does.
 */
class Batch implements pg.Submittable {
  private readonly results: TextResult[] = [];
  private fields: Fields | undefined;
  private rows: TextValue[][] = [];

  constructor(
    private readonly requests: Request[],
    private readonly prepared: Prepared,
    /** Is given the requests that an error kept from running. */
    private readonly onEnd: (skipped: Request[]) => void,
  ) {}

  submit(connection: pg.Connection): void {
    const script = this.requests.find(isScript);
    if (script) {
      connection.query(script.text);
      return;
    }

    connection.stream.cork();
    for (const { text, values, name = '' } of this.requests) {
      const isNew = !this.prepared.has(name);
      // It may be left from a first run that failed.
      if (isNew && name) connection.close({ type: 'S', name }, true);
      if (isNew) connection.parse({ name, text, types: [] }, true);
      connection.bind({ statement: name, values }, true);
      if (isNew) connection.describe({ type: 'P' }, true);
      connection.execute({}, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: Fields }): void {
    this.fields = fields;
  }

  handleDataRow({ fields }: { fields: TextValue[] }): void {
    this.rows.push(fields);
  }

  handleCommandComplete({ text }: { text: string }): void {
    const name = this.requests[this.results.length]?.name;
    const fields = this.fields ?? this.prepared.get(name) ?? [];
    if (name) this.prepared.set(name, fields);
    const words = text.split(' ');
    const rowCount = Number(words.at(-1)) || 0;
    this.results.push({ command: words[0] ?? '', rowCount, fields, rows: this.rows });
    [this.fields, this.rows] = [undefined, []];
  }

  handleEmptyQuery(): void {
    this.handleCommandComplete({ text: '' });
  }

  handleReadyForQuery(): void {
    // A script answers with its last statement's result.
    this.resolveWith(this.results.slice(-this.requests.length));
    this.onEnd([]);
  }

  handleError(error: unknown): void {
    // Outside a transaction, the commit can still fail once the statement itself has completed.
    const failed = Math.min(this.results.length, this.requests.length - 1);
    this.resolveWith(this.results.slice(0, failed));
    this.requests[failed]?.reject(error);
    this.onEnd(this.requests.slice(failed + 1));
  }

  private resolveWith(results: TextResult[]): void {
    results.forEach((result, index) => this.requests[index]?.resolve(result));
  }
}

/** Runs a client's queries in order. Within a transaction, those made together go as one batch. */
export function batchQueries(client: pg.Client): Connection['query'] {
  const prepared: Prepared = new Map();
  const waiting: Request[] = [];
  let isBusy = false;

  function nextBatch(): Request[] {
    // Outside a transaction, a batch would become one, and a failure would undo its neighbors.
    const mayShare = waiting[0]?.text === 'begin' || client.getTransactionStatus() === 'T';
    const script = waiting.findIndex(isScript);
    const size = script === -1 ? waiting.length : Math.max(script, 1);
    return waiting.splice(0, mayShare ? size : 1);
  }

  function send(skipped: Request[] = []): void {
    // They are sent after all, as one of them may be the rollback.
    waiting.unshift(...skipped);
    isBusy = waiting.length > 0;
    if (isBusy) client.query(new Batch(nextBatch(), prepared, send));
  }

  return (text, values) =>
    new Promise((resolve, reject) => {
      const name = values && statementName(text, values.length);
      waiting.push({ text, values, name, resolve, reject });
      if (!isBusy) process.nextTick(send);
      isBusy = true;
    });
}
