import type { Call, CallInput, CallOutput } from '@regulars/domain/contract';
import type { FastifyInstance, InjectOptions, LightMyRequestResponse } from 'fastify';

interface SendOptions {
  idempotencyKey?: string;
  page?: { limit?: number; offset?: number };
  headers?: Record<string, string>;
  /** The caller's network address. */
  address?: string;
}

/** Any input at all, for tests of what the contract's types forbid. */
export interface LooseInput {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
}

export interface Reply {
  status: number;
  headers: LightMyRequestResponse['headers'];
  /** Parsed if it is JSON. */
  body: unknown;
}

/** Makes the contract's calls through the whole HTTP stack, as one caller. */
export interface TestClient {
  token?: string;
  /** The answer of a call that must succeed. */
  call<C extends Call>(
    call: C,
    input?: CallInput<C>,
    options?: SendOptions,
  ): Promise<CallOutput<C>>;
  /** The reply, whatever its status. */
  send(call: Call, input?: LooseInput, options?: SendOptions): Promise<Reply>;
}

export function urlOf(call: Call, { params = {}, query = {} }: LooseInput = {}): string {
  const path = call.path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(String(params[name])),
  );
  const pairs = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(
    pairs.map(([name, value]): [string, string] => [name, String(value)]),
  );
  return `/api${path}${search.size > 0 ? `?${search.toString()}` : ''}`;
}

function toRequest(call: Call, input: LooseInput, options: SendOptions): InjectOptions {
  const { body } = input;
  return {
    method: call.method,
    url: urlOf(call, { ...input, query: { ...input.query, ...options.page } }),
    payload: call.consumes || Buffer.isBuffer(body) ? (body as Buffer) : JSON.stringify(body),
    remoteAddress: options.address,
    headers: {
      ...(body !== undefined && { 'content-type': call.consumes ?? 'application/json' }),
      ...(options.idempotencyKey && { 'idempotency-key': options.idempotencyKey }),
      ...options.headers,
    },
  };
}

export function createClient(app: () => FastifyInstance, token?: string): TestClient {
  async function send(
    call: Call,
    input: LooseInput = {},
    options: SendOptions = {},
  ): Promise<Reply> {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...options.headers };
    const response = await app().inject(toRequest(call, input, { ...options, headers }));
    const isJson = String(response.headers['content-type']).startsWith('application/json');
    const body: unknown = isJson ? response.json() : response.body;
    return { status: response.statusCode, headers: response.headers, body };
  }

  return {
    token,
    send,
    async call(call, input, options) {
      const { status, body } = await send(call, input as LooseInput | undefined, options);
      if (status === (call.status ?? 200)) return body as CallOutput<typeof call>;
      throw new Error(`${call.method} ${call.path} answered ${status}: ${JSON.stringify(body)}`);
    },
  };
}
