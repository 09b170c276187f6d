import { LOGIN_PATHS } from '@regulars/domain/session';
import { createStore } from '../lib/create-store';
import {
  clearSavedSession,
  restoreSession,
  saveSession,
  STORAGE_KEYS,
  type NewSession,
  type Session,
} from './saved-session';
import { forgetViewing, restoreViewing, returnToAdmin } from './viewing';

const SESSION_EXPIRED = 'Session expired. Please login again.';

export interface AuthState {
  session?: Session;
  /** After a session has ended: the login page to show, and why. */
  exit?: { path: string; notice?: string };
}

const saved = restoreSession();

/** Each tab keeps the session it started with, so a kiosk and a till can share one browser. */
export const authStore = createStore<AuthState>({ session: restoreViewing(saved) ?? saved });

let isOverwritten = false;

/** Another tab has signed in since this one did, so what is saved says nothing about this session. */
export const isSavedByOtherTab = (): boolean => isOverwritten;

export function startSession(session: NewSession): void {
  isOverwritten = false;
  forgetViewing();
  saveSession(session);
  authStore.set({ session: restoreSession() });
}

export function endSession(exit: AuthState['exit']): void {
  if (authStore.get().session?.isViewing) {
    returnToAdmin();
    return;
  }
  const savedToken = localStorage.getItem(STORAGE_KEYS.token);
  if (savedToken === null || savedToken === authStore.get().session?.token) clearSavedSession();
  localStorage.removeItem(STORAGE_KEYS.customer);
  authStore.set({ exit });
}

export function expireSession(): void {
  endSession({ path: LOGIN_PATHS.store, notice: SESSION_EXPIRED });
}

window.addEventListener('storage', ({ key, oldValue, newValue }) => {
  if (key === STORAGE_KEYS.token && authStore.get().session?.isViewing) {
    returnToAdmin();
    return;
  }
  const isOwnToken = key === STORAGE_KEYS.token && oldValue === authStore.get().session?.token;
  if (!isOwnToken) return;
  if (newValue === null) endSession(undefined);
  else isOverwritten = true;
});
