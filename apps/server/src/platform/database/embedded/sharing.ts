import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { deserialize, serialize } from 'node:v8';
import { errorCode, errorMessage, OperatorError } from '../../errors';
import type { Connection, Engine, QueryResult } from '../engine';
import { connectToHolder } from './folder-lock';

// Only one process may open the embedded database, so it lends its connection to operator commands
// over the lock's socket: one socket per turn, and a line per query and per answer.

/** A borrower that goes quiet, say a suspended command, must not keep the shop waiting. */
const IDLE_LIMIT_MS = 5000;

interface Question {
  text: string;
  values?: readonly unknown[];
}

type Reply = { result: QueryResult<unknown> } | { error: { message: string; code?: string } };

// Unlike JSON, this keeps dates and bytes as they are.
const toLine = (message: Question | Reply): string => `${serialize(message).toString('base64')}\n`;
const fromLine = (line: string): unknown => deserialize(Buffer.from(line, 'base64'));

function linesOf(socket: Socket): AsyncIterableIterator<string> {
  const lines = createInterface({ input: socket, crlfDelay: Infinity });
  // A socket that fails is closed, which ends the lines; the reader takes it from there.
  lines.on('error', () => socket.destroy());
  socket.on('error', () => socket.destroy()).on('close', () => lines.close());
  return lines[Symbol.asyncIterator]();
}

export async function lendConnection(engine: Promise<Engine>, socket: Socket): Promise<void> {
  let connection: Connection | undefined;
  let idle: NodeJS.Timeout | undefined;
  try {
    for await (const line of linesOf(socket)) {
      clearTimeout(idle);
      connection ??= await (await engine).connect();
      socket.write(toLine(await answer(connection, fromLine(line) as Question)));
      idle = setTimeout(() => socket.destroy(), IDLE_LIMIT_MS);
    }
  } finally {
    clearTimeout(idle);
    socket.destroy();
    await connection?.query('rollback').finally(() => connection?.release());
  }
}

async function answer(connection: Connection, { text, values }: Question): Promise<Reply> {
  try {
    return { result: await connection.query(text, values) };
  } catch (error) {
    const constraint = error instanceof Error && 'constraint' in error && error.constraint;
    return { error: { message: errorMessage(error), code: errorCode(error), ...{ constraint } } };
  }
}

/** The embedded database of the process that holds the folder. */
export function borrowedEngine(dataDir: string): Engine {
  return {
    kind: 'embedded',
    async connect() {
      const socket = await connectToHolder(dataDir);
      if (!socket) throw holderGone();
      const replies = linesOf(socket);
      return {
        async query<Row>(text: string, values?: readonly unknown[]) {
          socket.write(toLine({ text, values }));
          const line = await replies.next();
          if (line.done) throw holderGone();
          const reply = fromLine(line.value) as Reply;
          if ('error' in reply) throw Object.assign(new Error(reply.error.message), reply.error);
          return reply.result as QueryResult<Row>;
        },
        release: () => socket.end(),
      };
    },
    listen: () => Promise.reject(new Error('A borrowed connection cannot listen.')),
    close: () => Promise.resolve(),
  };
}

function holderGone(): OperatorError {
  return new OperatorError('Lost the server that holds the database. Run the command again.');
}
