import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { preview } from 'vite';
import { run } from '../../../../scripts/lib/run';
import { coreCalls, Refusal, type Calls } from './calls';
import { freshRecords } from './records';

const ALLOWED_HEADERS = ['authorization', 'content-type'];

export interface OtherServer {
  portalUrl: string;
  /** Every call, field and header that the portal sent and this server does not know. */
  strangers: string[];
  stop: () => Promise<void>;
}

async function answer(
  calls: Calls,
  request: IncomingMessage,
  strangers: string[],
): Promise<unknown> {
  const url = new URL(request.url ?? '', 'http://other');
  const called = `${request.method ?? ''} ${url.pathname.replace('/v1', '')}`;
  const refuse = (status: number, unknown: string[]): Refusal => {
    strangers.push(...unknown.map((name) => `${called}: ${name}`));
    return new Refusal(
      status,
      unknown.map((name) => `${name} should not exist`),
    );
  };

  if (request.method === 'OPTIONS') {
    const headers = request.headers['access-control-request-headers']?.split(',') ?? [];
    const unknown = headers.filter((name) => !ALLOWED_HEADERS.includes(name));
    if (unknown.length > 0) throw refuse(400, unknown);
    return undefined;
  }
  if (called === 'GET /meta') throw new Refusal(404, 'Cannot GET /meta');
  if (called !== 'POST /auth/login' && !request.headers.authorization)
    throw refuse(401, ['no token']);

  for (const [pattern, [fields, handler]] of Object.entries(calls)) {
    const match = new RegExp(`^${pattern.replaceAll('*', '([^/]+)')}$`).exec(called);
    if (!match) continue;
    const body = JSON.parse((await text(request)) || '{}') as object;
    const input = { ...Object.fromEntries(url.searchParams), ...body };
    const unknown = Object.keys(input).filter((name) => !fields.split(' ').includes(name));
    if (unknown.length > 0) throw refuse(400, unknown);
    return handler(input, ...match.slice(1));
  }
  throw refuse(404, ['this call']);
}

/** A strict stand-in for someone else's API, and on another origin the portal built for it. */
export async function startOtherServer(): Promise<OtherServer> {
  const calls = coreCalls(freshRecords());
  const strangers: string[] = [];
  const api = createServer((request, response) => {
    const send = (status: number, body: unknown): void =>
      void response
        .writeHead(status, {
          'content-type': 'application/json',
          'access-control-allow-origin': '*',
          'access-control-allow-methods': 'GET, POST, PATCH, DELETE',
          'access-control-allow-headers': ALLOWED_HEADERS.join(),
        })
        .end(JSON.stringify(body));
    answer(calls, request, strangers).then(
      (body) => send(200, body),
      (error: unknown) => {
        const { status, messages } =
          error instanceof Refusal ? error : new Refusal(500, String(error));
        send(status, { statusCode: status, message: messages });
      },
    );
  }).listen(0, '127.0.0.1');
  await once(api, 'listening');

  const outDir = await mkdtemp(path.join(tmpdir(), 'regulars-portal-'));
  const VITE_API_URL = `http://127.0.0.1:${(api.address() as AddressInfo).port}/v1`;
  run('vite', ['build', '--outDir', outDir, '--emptyOutDir', '--logLevel', 'warn'], 'apps/portal', {
    VITE_API_URL,
  });
  const portal = await preview({
    configFile: false,
    logLevel: 'warn',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });

  return {
    portalUrl: `http://127.0.0.1:${(portal.httpServer.address() as AddressInfo).port}`,
    strangers,
    async stop() {
      api.closeAllConnections();
      await Promise.all([portal.close(), once(api.close(), 'close')]);
      await rm(outDir, { recursive: true, force: true });
    },
  };
}
