import { LOGIN_PATHS, type LoginPage as Page } from '@regulars/domain/session';
import { LoginScreen } from '@regulars/ui/auth';
import type { ReactNode } from 'react';
import { useServer } from '../../api/use-server';
import { signIn } from '../../auth/sign-in';
import { useAuth } from '../../auth/use-auth';
import { usualLogin } from '../../auth/usual-login';
import { AUTH_PATHS } from './auth-paths';

export function LoginPage({ page }: { page: Page }): ReactNode {
  const { meta } = useServer();
  return (
    <LoginScreen
      page={page}
      usualPage={usualLogin()}
      hrefs={LOGIN_PATHS}
      notice={useAuth().exit?.notice}
      demoSignIns={meta?.demo?.signIns}
      helpHrefs={meta && { ...AUTH_PATHS, demoMail: meta.demo && AUTH_PATHS.demoMail }}
      onSignIn={(credentials) => signIn(page, credentials)}
    />
  );
}
