import {
  EVENT_HEARTBEAT_MS,
  STORE_EVENTS,
  streamStoreEvents,
  type StoreEvent,
} from '@regulars/domain/contract';
import { createParser } from 'eventsource-parser';
import { HttpError } from './api-error';
import { buildRequest } from './build-request';
import { isSessionEnded, type ApiClient } from './client';
import { readJson } from './transport';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;
// A dropped network closes nothing, so silence is the only sign of it.
const SILENCE_LIMIT_MS = EVENT_HEARTBEAT_MS * 2.5;

export interface StoreEventListener {
  onEvent: (event: StoreEvent) => void;
  /** Also called for each event, with the id of what changed. */
  onChange?: (id: string) => void;
  /** Events are not replayed: fetch again on each `true`, and poll while `false`. */
  onLiveChange: (isLive: boolean) => void;
}

/** Reads one connection until it ends, fails or falls silent. */
async function readStream(
  { options }: ApiClient,
  listener: StoreEventListener,
  connection: AbortController,
): Promise<void> {
  const context = { baseUrl: options.baseUrl, isRegulars: true, token: options.getToken?.() };
  const { url, headers } = buildRequest(streamStoreEvents, {}, context);
  const parser = createParser({
    onEvent: ({ event, data }) => {
      const known = STORE_EVENTS.find((name) => name === event);
      if (!known) return;
      listener.onEvent(known);
      listener.onChange?.((JSON.parse(data) as { id: string }).id);
    },
  });
  const hangUp = (): void => connection.abort();
  let watchdog = setTimeout(hangUp, SILENCE_LIMIT_MS);
  try {
    const response = await fetch(url, { headers, signal: connection.signal });
    if (!response.ok || !response.body) {
      throw new HttpError(response.status, await readJson(response));
    }
    listener.onLiveChange(true);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_LIMIT_MS);
      parser.feed(chunk.value);
    }
  } finally {
    clearTimeout(watchdog);
  }
}

/** Follows the store's live events, reconnecting by itself. Returns the function that stops it. */
export function followStoreEvents(client: ApiClient, listener: StoreEventListener): () => void {
  let isStopped = false;
  let failures = 0;
  let connection = new AbortController();
  let retry: ReturnType<typeof setTimeout> | undefined;

  function onLiveChange(isLive: boolean): void {
    if (isLive) failures = 0;
    listener.onLiveChange(isLive);
  }

  function reconnectLater(error?: unknown): void {
    if (isStopped) return;
    onLiveChange(false);
    if (isSessionEnded(error)) {
      client.options.onUnauthorized?.();
      return;
    }
    // Jitter keeps every till from returning in the same instant after a restart.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
    retry = setTimeout(connect, wait * (0.5 + Math.random() / 2));
  }

  function connect(): void {
    connection = new AbortController();
    client.server().then(({ isRegulars }) => {
      if (!isRegulars || isStopped) return;
      readStream(client, { ...listener, onLiveChange }, connection).then(
        reconnectLater,
        reconnectLater,
      );
    }, reconnectLater);
  }

  connect();
  return () => {
    isStopped = true;
    clearTimeout(retry);
    connection.abort();
  };
}
