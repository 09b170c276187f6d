import { discountOf } from '@regulars/domain/internal';
import type { Redemption } from '@regulars/domain/redemptions';
import { BadgePercent } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../primitives/Button/Button';

export interface DiscountButtonProps {
  redemption: Redemption;
  onDiscount: ((redemption: Redemption) => void) | undefined;
}

/** Shows only for a confirmed discount, at a register that takes one. */
export function DiscountButton({ redemption, onDiscount }: DiscountButtonProps): ReactNode {
  if (!onDiscount || redemption.status !== 'completed' || !discountOf(redemption)) return null;
  return (
    <Button variant="outline" size="sm" icon={BadgePercent} onPress={() => onDiscount(redemption)}>
      Put on an Order
    </Button>
  );
}
