import { HttpError, NetworkError } from './api-error';

export const REQUEST_TIMEOUT_MS = 10_000;

export interface HttpRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: BodyInit;
}

export interface HttpAnswer {
  headers: Headers;
  /** A Blob for a download, else the parsed JSON; undefined when empty or not JSON. */
  body: unknown;
}

interface SendOptions {
  timeoutMs: number;
  isDownload?: boolean;
  signal?: AbortSignal;
}

export async function readJson(response: Response): Promise<unknown> {
  const text = await response.text();
  try {
    return JSON.parse(text);
  } catch {
    // An empty success and a proxy's HTML error page are both answers without data.
    return undefined;
  }
}

/** One exchange. The timeout covers the body too, since a stalled body hangs a screen just as well. */
export async function send(
  { url, ...init }: HttpRequest,
  { timeoutMs, isDownload, signal }: SendOptions,
): Promise<HttpAnswer> {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener('abort', abort);
  try {
    const response = await fetch(url, { ...init, signal: controller.signal });
    if (!response.ok) throw new HttpError(response.status, await readJson(response));
    const body = await (isDownload ? response.blob() : readJson(response));
    return { headers: response.headers, body };
  } catch (cause) {
    if (cause instanceof HttpError) throw cause;
    signal?.throwIfAborted();
    throw new NetworkError(controller.signal.aborted ? 'timeout' : 'unreachable', { cause });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}
