import {
  MIN_PASSWORD_LENGTH,
  validatePasswordReset,
  type PasswordLink,
} from '@regulars/domain/accounts';
import type { ReactNode } from 'react';
import { authSetPasswordMessages } from '../../../messages/en/staff/auth-set-password';
import { useMessages } from '../../../messages/use-messages';
import { Form } from '../../../patterns/Form/Form';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { PasswordField } from '../../../primitives/PasswordField/PasswordField';
import { TextField } from '../../../primitives/TextField/TextField';
import { AuthFrame } from '../LoginScreen/AuthFrame';

export interface SetPasswordScreenProps {
  /** Whose link it is. Null for one that no longer works. */
  link: Loadable<PasswordLink | null>;
  /** Once accepted they are signed in, and the host should leave the page. */
  onSubmit: (password: string) => Promise<SubmitResult<'password'>>;
  onRetry: () => void;
  loginHref: string;
  forgotHref: string;
}

/** Where an invitation or a reset link leads. */
export function SetPasswordScreen({
  link,
  onSubmit,
  onRetry,
  loginHref,
  forgotHref,
}: SetPasswordScreenProps): ReactNode {
  const texts = useMessages(authSetPasswordMessages);
  const form = useForm({
    initialValues: { password: '', confirmation: '' },
    validate: validatePasswordReset,
    onSubmit: ({ password }) => onSubmit(password),
  });
  const known = link.status === 'ready' ? link.data : undefined;

  const dead = (
    <>
      <Banner tone="caution" title={texts.deadLinkTitle}>
        {texts.deadLinkDescription}
      </Banner>
      <Inline>
        <Button href={loginHref}>{texts.signIn}</Button>
        <Button variant="outline" href={forgotHref}>
          {texts.getANewLink}
        </Button>
      </Inline>
    </>
  );

  return (
    <AuthFrame
      title={
        known?.purpose === 'invitation'
          ? texts.welcome({ name: known.name })
          : texts.chooseAPassword
      }
      subtitle={known ? texts.choosePassword : texts.forYourRegularsAccount}
      pitch={texts.pitch}
    >
      <Loaded value={link} onRetry={onRetry}>
        {(account) =>
          account ? (
            <Form form={form}>
              <TextField
                label={texts.email}
                size="lg"
                value={account.email}
                autoComplete="username"
                isReadOnly
              />
              <PasswordField
                {...form.field('password')}
                label={texts.newPassword}
                description={texts.passwordHint({ length: MIN_PASSWORD_LENGTH })}
                size="lg"
                autoComplete="new-password"
                autoFocus
              />
              <PasswordField
                {...form.field('confirmation')}
                label={texts.confirmPassword}
                size="lg"
                autoComplete="new-password"
              />
              <Button type="submit" size="lg" isPending={form.isPending}>
                {texts.saveAndSignIn}
              </Button>
            </Form>
          ) : (
            dead
          )
        }
      </Loaded>
    </AuthFrame>
  );
}
