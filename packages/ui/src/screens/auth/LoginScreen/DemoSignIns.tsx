import type { DemoSignIn } from '@regulars/domain/contract';
import type { ReactNode } from 'react';
import { authLoginMessages } from '../../../messages/en/staff/auth-login';
import { useMessages } from '../../../messages/use-messages';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

interface DemoSignInsProps {
  signIns: readonly DemoSignIn[];
  onChoose: (signIn: DemoSignIn) => void;
}

export function DemoSignIns({ signIns, onChoose }: DemoSignInsProps): ReactNode {
  const texts = useMessages(authLoginMessages);
  if (signIns.length === 0) return null;
  return (
    <Card as="section" aria-label={texts.demoAccounts} variant="sunken" padding="sm">
      <Stack gap={3}>
        <Text as="p" size="sm" tone="secondary">
          <Text as="strong" tone="primary" weight="semibold">
            {texts.thisIsADemo}
          </Text>{' '}
          {texts.demoHint}
        </Text>
        <Inline gap={2}>
          {signIns.map((signIn) => (
            <Button
              key={signIn.email}
              variant="outline"
              size="sm"
              title={signIn.email}
              onPress={() => onChoose(signIn)}
            >
              {signIn.label}
            </Button>
          ))}
        </Inline>
      </Stack>
    </Card>
  );
}
