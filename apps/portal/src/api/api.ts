import { createApiClient } from '@regulars/api-client';
import { authStore, expireSession } from '../auth/auth-store';

export const api = createApiClient({
  baseUrl: import.meta.env.VITE_API_URL ?? '/api',
  getToken: () => authStore.get().session?.token,
  onUnauthorized: expireSession,
});
