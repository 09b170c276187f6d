import { Badge, Button, Link, PasswordField, Stack } from '@regulars/ui';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';

// Enough for React to stream some of the icons apart from the page.
const REWARDS = Array.from({ length: 40 }, (_, index) => `Reward ${index}`);

export default function Home(): ReactNode {
  return (
    <Stack>
      <Button icon={<Gift />}>Join</Button>
      <PasswordField label="Contraseña" />
      <Link href="/?tab=rewards" replace>
        Rewards
      </Link>
      {REWARDS.map((name) => (
        <Badge key={name} icon={<Gift />}>
          {name}
        </Badge>
      ))}
    </Stack>
  );
}
