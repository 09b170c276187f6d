import type { ServerProfile } from '@regulars/api-client';
import useSWR from 'swr';
import { api } from './api';

const LAST_ANSWER_KEY = 'is_regulars_server';

async function askServer(): Promise<ServerProfile> {
  const profile = await api.server();
  localStorage.setItem(LAST_ANSWER_KEY, String(profile.isRegulars));
  return profile;
}

/**
 * Whether to show what only a Regulars server offers. Until the server answers, its last answer
 * stands, so a till that reloads offline keeps its queue. What is sent is the client's decision.
 */
export function useServer(): ServerProfile {
  const { data } = useSWR('server', askServer, { revalidateIfStale: false });
  return data ?? { isRegulars: localStorage.getItem(LAST_ANSWER_KEY) === 'true' };
}
