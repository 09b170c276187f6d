import type { Checkout } from '@regulars/domain/orders';
import { ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { CustomerSummary } from '../CustomerSummary/CustomerSummary';

export interface CheckoutPromptDialogProps {
  checkout: Checkout;
  /** The customer's balance, once it is known. */
  points?: number | null;
  onEnterAmount: () => void;
  onNotNow: () => void;
}

export function CheckoutPromptDialog({
  checkout,
  points,
  onEnterAmount,
  onNotNow,
}: CheckoutPromptDialogProps): ReactNode {
  return (
    <Dialog
      isOpen
      onOpenChange={onNotNow}
      // It opens unasked, perhaps under a finger that was on its way to something else.
      isDismissable={false}
      icon={ShoppingBag}
      title="Customer Checkout Complete"
      footer={
        <>
          <Button variant="outline" size="lg" onPress={onNotNow}>
            Not Now
          </Button>
          <Button size="lg" onPress={onEnterAmount} autoFocus>
            Enter Amount
          </Button>
        </>
      }
    >
      <Stack gap={4}>
        <CustomerSummary
          name={checkout.customerName}
          phone={checkout.customerPhone}
          points={points}
        />
        <Text as="p" tone="secondary">
          This customer has completed checkout. Would you like to enter the purchase amount?
        </Text>
      </Stack>
    </Dialog>
  );
}
