import { Button, Inline, Toast, ToastProvider, useToast } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

function SaveButton(): ReactNode {
  const showToast = useToast();
  return (
    <Button onPress={() => showToast({ title: 'Reward saved', tone: 'positive' })}>
      Show with the hook
    </Button>
  );
}

export default function Example(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <ToastProvider>
      <Inline>
        <SaveButton />
        <Button variant="outline" onPress={() => setIsOpen(true)}>
          Show from state
        </Button>
      </Inline>
      <Toast title="You are offline" tone="caution" isOpen={isOpen} onOpenChange={setIsOpen} />
    </ToastProvider>
  );
}
