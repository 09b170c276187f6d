import { Button, Celebration } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [count, setCount] = useState(0);
  return (
    <>
      <Button onPress={() => setCount(count + 1)}>Celebrate</Button>
      {/* It plays when mounted, so a new key plays it again. */}
      {count > 0 && <Celebration key={count} />}
    </>
  );
}
