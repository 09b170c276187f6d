import type { ReactNode } from 'react';
import { authPairKioskMessages } from '../../../messages/en/staff/auth-pair-kiosk';
import { useMessages } from '../../../messages/use-messages';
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
  const texts = useMessages(authPairKioskMessages);
  const form = useForm({
    initialValues: { code: '' },
    validate: ({ code }) => (code.trim() ? {} : { code: texts.enterThePairingCode }),
    onSubmit: ({ code }) => onPair(code),
  });

  return (
    <AuthFrame title={texts.pairThisKiosk} subtitle={texts.codeHint} pitch={texts.pitch}>
      <Form form={form}>
        <TextField
          {...form.field('code')}
          label={texts.pairingCode}
          size="lg"
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          autoFocus
        />
        <Button type="submit" size="lg" isPending={form.isPending}>
          {texts.pair}
        </Button>
      </Form>
      <Text as="p" align="center">
        <Link href={loginHref}>{texts.usePassword}</Link>
      </Text>
    </AuthFrame>
  );
}
