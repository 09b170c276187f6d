import { CheckoutPromptDialog } from '@regulars/ui/cashier';
import { useState, type ReactNode } from 'react';

const checkout = {
  id: 'checkout-1',
  customerId: 'ines',
  customerName: 'Inés Ortega',
  customerPhone: '+12025550101',
  timestamp: '2026-06-12T16:29:00Z',
  processed: false,
};

export default function Example(): ReactNode {
  const [isOpen, setIsOpen] = useState(true);
  if (!isOpen) return null;
  return (
    <CheckoutPromptDialog
      checkout={checkout}
      points={312}
      onEnterAmount={() => console.log('Enter amount')}
      onNotNow={() => setIsOpen(false)}
    />
  );
}
