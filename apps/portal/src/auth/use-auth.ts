import { createContext, use } from 'react';
import type { AuthState } from './auth-store';

export interface Auth extends AuthState {
  /** Ends the session here and on the server, then shows the login page at `loginPath`. */
  signOut: (loginPath: string) => void;
}

export const AuthContext = createContext<Auth | undefined>(undefined);

export function useAuth(): Auth {
  const auth = use(AuthContext);
  if (!auth) throw new Error('useAuth must be used within an AuthProvider');
  return auth;
}
