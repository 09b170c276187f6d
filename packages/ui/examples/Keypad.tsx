import { Keypad, Stack, Text } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [code, setCode] = useState('');
  return (
    <Stack>
      <Text size="2xl" align="center" isTabular>
        {code || 'Enter your code'}
      </Text>
      <Keypad
        onDigit={(digit) => setCode((typed) => typed + digit)}
        onBackspace={() => setCode((typed) => typed.slice(0, -1))}
        onClear={() => setCode('')}
      />
    </Stack>
  );
}
