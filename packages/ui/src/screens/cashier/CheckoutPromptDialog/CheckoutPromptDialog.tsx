import type { Checkout } from '@regulars/domain/orders';
import { ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { CustomerSummary } from '../CustomerSummary/CustomerSummary';

export interface CheckoutPromptDialogProps {
  checkout: Checkout;
  /** The customer's balance, once it is known. */
  points?: number | null;
  /** Offers to link a register's sale instead; `onEnterAmount` then reports that choice. */
  linksSales?: boolean;
  /** Defaults to "Clover". */
  registerName?: string;
  /** The customer has left the waiting list since this opened. It then only offers to close. */
  isSettled?: boolean;
  onEnterAmount: () => void;
  onNotNow: () => void;
}

export function CheckoutPromptDialog({
  checkout,
  points,
  linksSales = false,
  registerName = 'Clover',
  isSettled = false,
  onEnterAmount,
  onNotNow,
}: CheckoutPromptDialogProps): ReactNode {
  const takenBy = isSettled
    ? 'Another till has awarded or dismissed this checkout.'
    : checkout.servedBy && `${checkout.servedBy} is serving this customer at another till.`;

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
            {takenBy ? 'Close' : 'Not Now'}
          </Button>
          <Button size="lg" isDisabled={Boolean(takenBy)} onPress={onEnterAmount} autoFocus>
            {linksSales ? 'Link a Sale' : 'Enter Amount'}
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
        {takenBy ? (
          <Banner tone="caution">{takenBy}</Banner>
        ) : (
          <Text as="p" tone="secondary">
            {linksSales
              ? `This customer has completed checkout. A ${registerName} sale with their phone earns points by itself. Otherwise, link it here.`
              : 'This customer has completed checkout. Would you like to enter the purchase amount?'}
          </Text>
        )}
      </Stack>
    </Dialog>
  );
}
