import { Button, Dialog, Stack, TextField, UiProvider } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export function App(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <UiProvider colorScheme="light" brandColor="#1d4ed8" isFullPage>
      <Stack>
        <TextField label="Name" />
        <Button onPress={() => setIsOpen(true)}>Join</Button>
      </Stack>
      <Dialog title="Welcome" isOpen={isOpen} onOpenChange={setIsOpen} />
    </UiProvider>
  );
}
