import type { ReactNode } from 'react';
import { Form } from '../../../patterns/Form/Form';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { Button } from '../../../primitives/Button/Button';
import { Link } from '../../../primitives/Link/Link';
import { Text } from '../../../primitives/Text/Text';
import { TextField } from '../../../primitives/TextField/TextField';
import { AuthFrame } from '../LoginScreen/AuthFrame';

export interface PairKioskScreenProps {
  onPair: (code: string) => Promise<SubmitResult<'code'>>;
  loginHref: string;
}

/** Turns a tablet into a kiosk without a password. */
export function PairKioskScreen({ onPair, loginHref }: PairKioskScreenProps): ReactNode {
  const form = useForm({
    initialValues: { code: '' },
    validate: ({ code }) => (code.trim() ? {} : { code: 'Enter the pairing code' }),
    onSubmit: ({ code }) => onPair(code),
  });

  return (
    <AuthFrame
      title="Pair This Kiosk"
      subtitle="An owner or manager gets a code under Team, with Pair a Kiosk."
      pitch="Enter the code, and this screen becomes your check-in kiosk."
    >
      <Form form={form}>
        <TextField
          {...form.field('code')}
          label="Pairing code"
          size="lg"
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          autoFocus
        />
        <Button type="submit" size="lg" isPending={form.isPending}>
          Pair
        </Button>
      </Form>
      <Text as="p" align="center">
        <Link href={loginHref}>Sign in with a password instead</Link>
      </Text>
    </AuthFrame>
  );
}
