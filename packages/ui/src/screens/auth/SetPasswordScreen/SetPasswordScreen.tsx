import {
  MIN_PASSWORD_LENGTH,
  validatePasswordReset,
  type PasswordLink,
} from '@regulars/domain/accounts';
import type { ReactNode } from 'react';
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
  const form = useForm({
    initialValues: { password: '', confirmation: '' },
    validate: validatePasswordReset,
    onSubmit: ({ password }) => onSubmit(password),
  });
  const known = link.status === 'ready' ? link.data : undefined;

  const dead = (
    <>
      <Banner tone="caution" title="This link no longer works">
        It has been used, has expired or was replaced. If you have already chosen a password, sign
        in with it.
      </Banner>
      <Inline>
        <Button href={loginHref}>Sign In</Button>
        <Button variant="outline" href={forgotHref}>
          Get a New Link
        </Button>
      </Inline>
    </>
  );

  return (
    <AuthFrame
      title={known?.purpose === 'invitation' ? `Welcome, ${known.name}` : 'Choose a Password'}
      subtitle={known ? 'Choose a password, and you are in.' : 'For your Regulars account'}
      pitch="Your own sign-in, so that your work is yours."
    >
      <Loaded value={link} onRetry={onRetry}>
        {(account) =>
          account ? (
            <Form form={form}>
              <TextField
                label="Email"
                size="lg"
                value={account.email}
                autoComplete="username"
                isReadOnly
              />
              <PasswordField
                {...form.field('password')}
                label="New password"
                description={`Use ${MIN_PASSWORD_LENGTH} or more characters.`}
                size="lg"
                autoComplete="new-password"
                autoFocus
              />
              <PasswordField
                {...form.field('confirmation')}
                label="Confirm password"
                size="lg"
                autoComplete="new-password"
              />
              <Button type="submit" size="lg" isPending={form.isPending}>
                Save and Sign In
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
