import { Button, Inline, Stack, Text, useSteadyRows } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [waiting, setWaiting] = useState(['Ann', 'Bob', 'Cat']);
  const list = useSteadyRows<string, 'Served'>(waiting, { rowKey: (name) => name });

  function serve(name: string): Promise<{ ok: true }> {
    setWaiting(waiting.filter((other) => other !== name));
    return Promise.resolve({ ok: true });
  }

  return (
    <Stack as="ul">
      {list.rows.map((name) => (
        <Inline as="li" key={name} justify="between">
          <Text>{name}</Text>
          {list.outcomeOf(name) ?? (
            <Button
              isDisabled={list.isSettling}
              onPress={() => void list.act(name, 'Served', () => serve(name))}
            >
              Serve
            </Button>
          )}
        </Inline>
      ))}
    </Stack>
  );
}
