import { once } from 'node:events';
import { createServer } from 'node:http2';
import type { AddressInfo } from 'node:net';

export interface PushStandIn {
  baseUrl: string;
  pushes: { token: string; topic: unknown }[];
  /** What to answer, by push token. The rest get 200. */
  statuses: Map<string, number>;
  close(): Promise<void>;
}

/** Apple's push service over HTTP/2, but without TLS, and so without the client's certificate. */
export async function startPushStandIn(): Promise<PushStandIn> {
  const pushes: PushStandIn['pushes'] = [];
  const statuses = new Map<string, number>();
  const server = createServer(({ url, headers }, response) => {
    const token = url.replace('/3/device/', '');
    pushes.push({ token, topic: headers['apns-topic'] });
    response.writeHead(statuses.get(token) ?? 200).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    pushes,
    statuses,
    async close() {
      await once(server.close(), 'close');
    },
  };
}
