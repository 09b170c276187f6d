import { ArrowRight, Tablet } from 'lucide-react';
import type { ReactNode } from 'react';
import { authLoginMessages, type AuthLoginTexts } from '../../../messages/en/staff/auth-login';
import { useMessages } from '../../../messages/use-messages';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Stack } from '../../../primitives/Stack/Stack';

const waysBackIn = (
  texts: AuthLoginTexts,
): Record<'dashboard' | 'cashier', { warning: string; label: string }> => ({
  dashboard: {
    warning: texts.kioskWarning,
    label: texts.toDashboardLogin,
  },
  cashier: {
    warning: texts.cashierWarning,
    label: texts.toTillLogin,
  },
});

interface UsualLoginProps {
  page: keyof ReturnType<typeof waysBackIn>;
  href: string;
}

/** Every session that ends leads to the kiosk's login, whoever it belonged to. */
export function UsualLogin({ page, href }: UsualLoginProps): ReactNode {
  const texts = useMessages(authLoginMessages);
  const { warning, label } = waysBackIn(texts)[page];
  return (
    <Banner tone="accent" icon={Tablet} title={texts.kioskWarningTitle}>
      <Stack gap={3} align="start">
        <p>{warning}</p>
        <Button href={href} endIcon={ArrowRight}>
          {label}
        </Button>
      </Stack>
    </Banner>
  );
}
