import { messages, type PGlite, protocol } from '@electric-sql/pglite';
import { setImmediate } from 'node:timers/promises';
import {
  type Connection,
  DatabaseUnavailableError,
  type Engine,
  type TextResult,
  type TextValue,
} from '../engine';
import { statementName } from '../statement-names';

const WAIT_LIMIT_MS = 30_000;

/** Hands PGlite's one connection to each caller in turn. */
export function embeddedEngine(pglite: PGlite): Engine {
  const query = inOrder(queryRunner(pglite));
  const takeTurn = createTurns();

  return {
    kind: 'embedded',
    async connect() {
      const release = await takeTurn();
      // Queries never leave the event loop, so a long series of them would starve requests.
      await setImmediate();
      return { query, release };
    },
    async listen(channel, listener) {
      pglite.onNotification((from, payload) => {
        if (from === channel) listener.onMessage(payload);
      });
      const release = await takeTurn();
      await query(`listen ${channel}`).finally(release);
    },
    async close() {
      const release = await takeTurn();
      await query('checkpoint');
      await pglite.close().finally(release);
    },
  };
}

function createTurns(): () => Promise<() => void> {
  const waiting = new Set<() => void>();
  let isTaken = false;

  function release(): void {
    const [next] = waiting;
    if (next) next();
    else isTaken = false;
  }

  return () =>
    new Promise((resolve, reject) => {
      if (!isTaken) {
        isTaken = true;
        resolve(release);
        return;
      }
      const timer = setTimeout(() => {
        waiting.delete(start);
        reject(new DatabaseUnavailableError('The embedded database stayed busy for too long.'));
      }, WAIT_LIMIT_MS);
      function start(): void {
        clearTimeout(timer);
        waiting.delete(start);
        resolve(release);
      }
      waiting.add(start);
    });
}

function inOrder(query: Connection['query']): Connection['query'] {
  let previous: Promise<unknown> = Promise.resolve();
  return (text, values) => {
    const result = previous.then(() => query(text, values));
    previous = Promise.allSettled([result]);
    return result;
  };
}

/** Speaks the wire protocol, since PGlite's own `query` neither prepares nor returns plain text. */
function queryRunner(pglite: PGlite): Connection['query'] {
  const { serialize } = protocol;
  const prepared = new Set<string>();
  const send = (...parts: Uint8Array[]): Promise<messages.BackendMessage[]> =>
    pglite.execProtocolStream(Buffer.concat(parts), { syncToFs: false });

  async function sendWithValues(text: string, values: TextValue[]): Promise<TextResult> {
    const name = statementName(text, values.length);
    if (!name || !prepared.has(name)) await send(serialize.parse({ name, text }));
    if (name) prepared.add(name);
    const bind = serialize.bind({ statement: name, values });
    return toResult(await send(bind, serialize.describe({ type: 'P' }), serialize.execute()));
  }

  return async (text, values) => {
    if (pglite.closed) throw new DatabaseUnavailableError('The database is closed.');
    try {
      return await (values
        ? sendWithValues(text, values)
        : send(serialize.query(text)).then(toResult));
    } finally {
      await send(serialize.sync());
    }
  };
}

function toResult(answer: messages.BackendMessage[]): TextResult {
  let result: TextResult = { command: '', rowCount: 0, fields: [], rows: [] };
  let fields: TextResult['fields'] = [];
  let rows: TextValue[][] = [];
  for (const message of answer) {
    if (message instanceof messages.DataRowMessage) rows.push(message.fields);
    else if (message instanceof messages.RowDescriptionMessage) fields = message.fields;
    else if (message instanceof messages.CommandCompleteMessage) {
      const words = message.text.split(' ');
      result = { command: words[0] ?? '', rowCount: Number(words.at(-1)) || 0, fields, rows };
      [fields, rows] = [[], []];
    }
  }
  return result;
}
