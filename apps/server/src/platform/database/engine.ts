/** A value as PostgreSQL writes it. Engines carry only text, so all of them convert alike. */
export type TextValue = string | null;

export interface TextResult {
  command: string;
  rowCount: number;
  fields: { name: string; dataTypeID: number }[];
  rows: TextValue[][];
}

export interface Connection {
  /**
   * Without `values`, the text may hold several statements, and the last one's result is returned.
   * Queries run in the order they are made, and need not wait for each other.
   */
  query(text: string, values?: TextValue[]): Promise<TextResult>;
  release(): void;
}

export interface Listener {
  onMessage(payload: string): void;
  /** The connection was lost and is back; messages may have been missed. */
  onReconnect(): void;
}

/** The embedded database, PostgreSQL, or another process's embedded database. */
export interface Engine {
  kind: 'embedded' | 'postgres';
  connect(): Promise<Connection>;
  listen(channel: string, listener: Listener): Promise<void>;
  close(): Promise<void>;
}

export async function withConnection<T>(
  engine: Engine,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  const connection = await engine.connect();
  try {
    return await work(connection);
  } finally {
    connection.release();
  }
}

/** The database cannot be reached or is too busy. Trying again may succeed. */
export class DatabaseUnavailableError extends Error {}
