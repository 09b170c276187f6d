import { Button, DoubleTapGuard } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [isDone, setIsDone] = useState(false);
  return (
    <>
      <DoubleTapGuard />
      <Button onPress={() => setIsDone(true)} key={String(isDone)}>
        {isDone ? 'Logout' : 'Done'}
      </Button>
    </>
  );
}
