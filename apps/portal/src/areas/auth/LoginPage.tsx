import { LOGIN_PATHS, type LoginPage as Page } from '@regulars/domain/session';
import { LoginScreen } from '@regulars/ui/auth';
import type { ReactNode } from 'react';
import { useServer } from '../../api/use-server';
import { signIn } from '../../auth/sign-in';
import { useAuth } from '../../auth/use-auth';
import { usualLogin } from '../../auth/usual-login';

export function LoginPage({ page }: { page: Page }): ReactNode {
  return (
    <LoginScreen
      page={page}
      usualPage={usualLogin()}
      hrefs={LOGIN_PATHS}
      notice={useAuth().exit?.notice}
      demoSignIns={useServer().meta?.demo?.signIns}
      onSignIn={(credentials) => signIn(page, credentials)}
    />
  );
}
