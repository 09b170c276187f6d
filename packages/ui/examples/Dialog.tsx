import { Button, Dialog, Text } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setIsOpen(true)}>How points work</Button>
      <Dialog
        isOpen={isOpen}
        onOpenChange={setIsOpen}
        title="How points work"
        footer={<Button onPress={() => setIsOpen(false)}>Got it</Button>}
      >
        <Text as="p">Every dollar earns 2 points.</Text>
      </Dialog>
    </>
  );
}
