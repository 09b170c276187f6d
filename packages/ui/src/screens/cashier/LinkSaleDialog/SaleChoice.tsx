import type { UnlinkedSale } from '@regulars/domain/connections';
import { formatCount, formatMoney } from '@regulars/domain/points';
import { formatRelativeTime } from '@regulars/domain/time';
import { ReceiptText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { FieldBinding } from '../../../patterns/Form/use-form';
import { Button } from '../../../primitives/Button/Button';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Stack } from '../../../primitives/Stack/Stack';

/** A busy day has hundreds of sales without a member, and the one wanted is nearly always recent. */
const SHOWN_AT_FIRST = 4;

interface SaleChoiceProps extends FieldBinding<string> {
  registerName: string;
  sales: UnlinkedSale[];
  now: Date;
}

export function SaleChoice({ registerName, sales, now, ...field }: SaleChoiceProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (sales.length === 0) {
    return (
      <EmptyState
        size="sm"
        icon={ReceiptText}
        title="No sales to link yet"
        description="A sale appears here a few seconds after it is paid. One that has this customer's phone earns points by itself."
      />
    );
  }

  const shown = sales.filter(
    ({ id }, index) => showsAll || index < SHOWN_AT_FIRST || id === field.value,
  );
  return (
    <Stack gap={2}>
      <RadioGroup
        {...field}
        variant="card"
        label={`Which ${registerName} sale is theirs?`}
        options={shown.map(({ id, amount, paidAt, cloverOrderId }) => ({
          value: id,
          label: formatMoney(amount),
          description: `${formatRelativeTime(paidAt, now)} · Order ${cloverOrderId}`,
        }))}
      />
      {shown.length < sales.length && (
        <Button variant="ghost" onPress={() => setShowsAll(true)}>
          Show {formatCount(sales.length - shown.length, 'earlier sale')}
        </Button>
      )}
    </Stack>
  );
}
