import { getMeta, type Meta } from '@regulars/domain/contract';
import { HttpError, isTransient } from './api-error';
import { send } from './transport';

export interface ServerProfile {
  /** False for a compatible server, which offers only the core calls. */
  isRegulars: boolean;
  meta?: Meta;
}

async function askServer(baseUrl: string, timeoutMs: number): Promise<ServerProfile> {
  try {
    const request = { url: baseUrl + getMeta.path, method: getMeta.method, headers: {} };
    const meta = getMeta.response.safeParse((await send(request, { timeoutMs })).body).data;
    return { isRegulars: meta !== undefined, meta };
  } catch (error) {
    // Only a definite answer decides. Taking an outage for another server would drop the kiosk
    // mode from a login, and leave an owner's full token on the counter.
    if (error instanceof HttpError && !isTransient(error)) return { isRegulars: false };
    throw error;
  }
}

/** Asks once and remembers the answer. A failure is not remembered, so the next call asks again. */
export function createServerProbe(
  baseUrl: string,
  timeoutMs: number,
): () => Promise<ServerProfile> {
  let profile: Promise<ServerProfile> | undefined;
  return () =>
    (profile ??= askServer(baseUrl, timeoutMs).catch((error: unknown) => {
      profile = undefined;
      throw error;
    }));
}
