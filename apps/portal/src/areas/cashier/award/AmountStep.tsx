import { getStoreConfig } from '@regulars/domain/contract';
import {
  DEFAULT_POINTS_PER_DOLLAR,
  LARGE_AMOUNT_CENTS,
  previewPoints,
} from '@regulars/domain/points';
import type { SubmitResult } from '@regulars/ui';
import { AwardDialog, type AwardDialogProps, type AwardDraft } from '@regulars/ui/cashier';
import { useState, type ReactNode } from 'react';
import { useQuery } from '../../../api/use-query';
import { useServer } from '../../../api/use-server';
import type { AwardEntry } from './award-step';
import { useCustomerLookup } from './customer-lookup';

const CLOVER_WARNING =
  'Clover already awards points for its own sales. Go on only if this purchase did not go through Clover, or it will count twice.';

interface AmountStepProps extends Pick<AwardDialogProps, 'customer' | 'onClose'> {
  /** Grows whenever the customer's multiplier may have changed. */
  revision: number;
  /** What other tills have done about this checkout. */
  notice: string | undefined;
  onAward: (entry: AwardEntry) => Promise<SubmitResult>;
}

export function AmountStep({
  customer: given,
  revision,
  notice,
  onAward,
  onClose,
}: AmountStepProps): ReactNode {
  const config = useQuery(getStoreConfig, {}).data;
  const [givenAt] = useState(revision);
  // A checkout names its customer, but not their balance or multiplier.
  const isCurrent = 'pointsBalance' in given && revision === givenAt;
  const customer = useCustomerLookup(isCurrent ? undefined : given.phoneNumber, revision) ?? given;
  const rate = config && (config.pointsPerDollar ?? DEFAULT_POINTS_PER_DOLLAR);

  function award(draft: AwardDraft): Promise<SubmitResult> {
    // Without the store's rate, the preview says that it is an estimate.
    const expectedPoints = rate && previewPoints(draft.amount, rate, customer.multiplier ?? 1);
    return onAward({ ...draft, expectedPoints });
  }

  return (
    <AwardDialog
      customer={customer}
      pointsPerDollar={rate}
      confirmAbove={useServer().isRegulars ? LARGE_AMOUNT_CENTS / 100 : undefined}
      warning={notice ?? (config?.isCloverConnected ? CLOVER_WARNING : undefined)}
      onAward={award}
      onClose={onClose}
    />
  );
}
