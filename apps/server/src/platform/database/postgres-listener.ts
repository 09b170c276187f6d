import pg from 'pg';
import type { Listener } from './engine';

const RELISTEN_DELAY_MS = 500;

/** Listens on a connection of its own, which is replaced whenever it is lost. */
export async function keepListening(
  options: pg.ClientConfig,
  channel: string,
  listener: Listener,
): Promise<() => Promise<void>> {
  let isStopped = false;
  let retry: NodeJS.Timeout | undefined;
  let current: pg.Client | undefined;

  async function connect(): Promise<void> {
    const client = new pg.Client(options);
    current = client;
    client.on('error', () => void client.end());
    client.on('notification', ({ payload }) => listener.onMessage(payload ?? ''));
    await client.connect();
    await client.query(`listen ${channel}`);
    client.once('end', reconnectSoon);
  }
  function reconnectSoon(): void {
    if (isStopped) return;
    retry = setTimeout(() => {
      connect().then(() => listener.onReconnect(), reconnectSoon);
    }, RELISTEN_DELAY_MS);
  }

  await connect();
  return async () => {
    isStopped = true;
    clearTimeout(retry);
    await current?.end();
  };
}
