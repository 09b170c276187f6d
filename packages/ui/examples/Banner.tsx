import { Banner } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [isShown, setIsShown] = useState(true);
  if (!isShown) return null;
  return (
    <Banner tone="caution" title="Texts are running low" onDismiss={() => setIsShown(false)}>
      You have 38 left this month.
    </Banner>
  );
}
