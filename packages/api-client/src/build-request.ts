import type { Call } from '@regulars/domain/contract';
import type { PageRange } from '@regulars/domain/pagination';
import type { HttpRequest } from './transport';

export interface RequestParts {
  params?: Record<string, string | number>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
}

export interface RequestContext {
  baseUrl: string;
  isRegulars: boolean;
  token?: string | null;
  idempotencyKey?: string;
  range?: PageRange;
}

function without<Value>(
  fields: Record<string, Value>,
  names: readonly string[],
): Record<string, Value> {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}

function toUrl(baseUrl: string, path: string, { params = {}, query = {} }: RequestParts): string {
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = String(params[name] ?? '');
    // These would change which route the URL names.
    if (/^\.{0,2}$/.test(value)) throw new TypeError(`${path} needs a value for "${name}"`);
    return encodeURIComponent(value);
  });
  const search = Object.entries(query)
    .filter(([, value]) => value !== undefined && value !== '')
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`)
    .join('&');
  return baseUrl + filled + (search && `?${search}`);
}

function toBody(call: Call, body: unknown, unsent: readonly string[]): BodyInit | undefined {
  if (body === undefined) return undefined;
  return call.consumes ? (body as BodyInit) : JSON.stringify(without({ ...body }, unsent));
}

/** The one place where added fields, parameters and headers are kept from other servers. */
export function buildRequest(
  call: Call,
  parts: RequestParts,
  context: RequestContext,
): HttpRequest {
  const { baseUrl, isRegulars, token, idempotencyKey, range } = context;
  if (!isRegulars && !call.core) throw new Error(`This server does not offer ${call.path}`);

  const unsent = isRegulars ? [] : [...(call.core?.addedFields ?? []), 'limit', 'offset'];
  const query = without({ ...parts.query, ...range }, unsent);
  const body = toBody(call, parts.body, unsent);
  return {
    url: toUrl(baseUrl, call.path, { params: parts.params, query }),
    method: call.method,
    body,
    headers: {
      ...(token && call.callers !== 'anyone' && { Authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'Content-Type': call.consumes ?? 'application/json' }),
      ...(isRegulars && idempotencyKey && { 'Idempotency-Key': idempotencyKey }),
    },
  };
}
