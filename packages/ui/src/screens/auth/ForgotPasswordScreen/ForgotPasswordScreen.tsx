import { validateEmail } from '@regulars/domain/internal';
import { useState, type ReactNode } from 'react';
import { Form } from '../../../patterns/Form/Form';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { DescriptionList } from '../../../primitives/DescriptionList/DescriptionList';
import { Link } from '../../../primitives/Link/Link';
import { Text } from '../../../primitives/Text/Text';
import { TextField } from '../../../primitives/TextField/TextField';
import { AuthFrame } from '../LoginScreen/AuthFrame';

export interface ForgotPasswordScreenProps {
  /** Without mail, the page says whom to ask. */
  sendsMail: boolean;
  onRequest: (email: string) => Promise<SubmitResult<'email'>>;
  loginHref: string;
  /** Where a demo shows its mail. */
  demoMailHref?: string;
}

const WHOM_TO_ASK = [
  { label: 'Cashiers', value: 'Ask your manager or the owner, who can set one under Team.' },
  { label: 'Managers', value: 'Ask the owner, who can set one under Team.' },
  { label: 'Owners', value: 'Ask the administrator who set up your store.' },
  { label: 'Administrators', value: 'Ask another administrator, or whoever runs this server.' },
];

/** Asks for a reset link, without telling whether the email is known. */
export function ForgotPasswordScreen({
  sendsMail,
  onRequest,
  loginHref,
  demoMailHref,
}: ForgotPasswordScreenProps): ReactNode {
  const [askedFor, setAskedFor] = useState<string>();
  const form = useForm({
    initialValues: { email: '' },
    validate: validateEmail,
    onSubmit: ({ email }) => onRequest(email),
    onSuccess: ({ email }) => setAskedFor(email.trim()),
    onFailure: () => setAskedFor(undefined),
  });

  return (
    <AuthFrame
      title="Forgot Your Password?"
      subtitle={
        sendsMail
          ? 'Get a link to choose a new one.'
          : 'This server sends no email, so someone must set a new one for you.'
      }
      pitch="It happens to everyone."
    >
      {sendsMail ? (
        <Form form={form}>
          <TextField
            {...form.field('email')}
            label="Email"
            type="email"
            size="lg"
            autoComplete="username"
            autoFocus
          />
          <Button type="submit" size="lg" isPending={form.isPending}>
            Email Me a Link
          </Button>
          {askedFor && (
            <Banner tone="positive" title="Check your email">
              If {askedFor} has an account, a link is on its way. It works once, for an hour.{' '}
              {demoMailHref && <Link href={demoMailHref}>Open the demo mailbox</Link>}
            </Banner>
          )}
        </Form>
      ) : (
        <DescriptionList
          layout="grid"
          items={WHOM_TO_ASK.map((item) => ({ ...item, isWide: true }))}
        />
      )}
      <Text as="p" align="center">
        <Link href={loginHref}>Back to sign-in</Link>
      </Text>
    </AuthFrame>
  );
}
