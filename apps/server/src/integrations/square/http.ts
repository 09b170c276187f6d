import { createHttp, type Http } from '../http';

export function squareHttp(baseUrl: string, accountId: string, token?: string): Http {
  const headers = {
    'square-version': '2026-09-16',
    ...(token && { authorization: `Bearer ${token}` }),
  };
  return createHttp({ baseUrl, service: 'Square', headers, accountId, requestsPerSecond: 10 });
}

/** Square's batch calls take at most 100 ids. */
export function inHundreds(ids: Iterable<string>): string[][] {
  const all = [...new Set(ids)];
  return Array.from({ length: Math.ceil(all.length / 100) }, (_, index) =>
    all.slice(index * 100, (index + 1) * 100),
  );
}
