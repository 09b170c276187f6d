import { useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { authStore, endSession } from './auth-store';
import { revokeToken } from './revoke-token';
import { AuthContext } from './use-auth';

function signOut(loginPath: string): void {
  const token = authStore.get().session?.token;
  if (token) void revokeToken(token);
  endSession({ path: loginPath });
}

export function AuthProvider({ children }: { children: ReactNode }): ReactNode {
  const state = useSyncExternalStore(authStore.subscribe, authStore.get);
  const auth = useMemo(() => ({ ...state, signOut }), [state]);
  return <AuthContext value={auth}>{children}</AuthContext>;
}
