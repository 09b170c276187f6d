import { get, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';

export interface FollowedStore {
  /** The next event's name, or undefined once the stream has ended. */
  next(): Promise<string | undefined>;
  close(): void;
}

/** Opens a store's live events, as a till does. */
export async function followStore(origin: string, token: string): Promise<FollowedStore> {
  const headers = { authorization: `Bearer ${token}`, 'accept-encoding': 'gzip, br' };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    get(`${origin}/api/store/events`, { headers, agent: false }, resolve).on('error', reject);
  });
  if (response.statusCode !== 200)
    throw new Error(`Events answered ${String(response.statusCode)}`);
  const reader = createInterface({ input: response });
  const lines = reader[Symbol.asyncIterator]();

  return {
    async next() {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        if (line.value.startsWith('event: ')) return line.value.slice('event: '.length);
      }
      return undefined;
    },
    close() {
      reader.close();
      response.destroy();
    },
  };
}
