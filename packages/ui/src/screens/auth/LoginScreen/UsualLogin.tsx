import { ArrowRight, Tablet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Stack } from '../../../primitives/Stack/Stack';

const WAYS_BACK = {
  dashboard: {
    warning: 'Signing in here turns this device into a check-in kiosk for customers.',
    label: 'Go to the management sign-in',
  },
  cashier: {
    warning: 'A cashier’s account does not work here.',
    label: 'Go to the till’s sign-in',
  },
};

interface UsualLoginProps {
  page: keyof typeof WAYS_BACK;
  href: string;
}

/** Every session that ends leads to the kiosk's login, whoever it belonged to. */
export function UsualLogin({ page, href }: UsualLoginProps): ReactNode {
  const { warning, label } = WAYS_BACK[page];
  return (
    <Banner tone="accent" icon={Tablet} title="This page sets up a kiosk">
      <Stack gap={3} align="start">
        <p>{warning}</p>
        <Button href={href} endIcon={ArrowRight}>
          {label}
        </Button>
      </Stack>
    </Banner>
  );
}
