import { getStoreConfig } from '@regulars/domain/contract';
import { DEFAULT_POINTS_PER_DOLLAR, LARGE_AMOUNT_CENTS } from '@regulars/domain/points';
import { AwardDialog, type AwardDialogProps } from '@regulars/ui/cashier';
import type { ReactNode } from 'react';
import { useQuery } from '../../../api/use-query';
import { useServer } from '../../../api/use-server';
import { useCustomerLookup } from './customer-lookup';

const CLOVER_WARNING =
  'Clover already awards points for its own sales. Go on only if this purchase did not go through Clover, or it will count twice.';

type AmountStepProps = Pick<AwardDialogProps, 'customer' | 'onAward' | 'onClose'>;

export function AmountStep({ customer, onAward, onClose }: AmountStepProps): ReactNode {
  const config = useQuery(getStoreConfig, {}).data;
  // A checkout names its customer, but not their balance or multiplier.
  const found = useCustomerLookup('pointsBalance' in customer ? undefined : customer.phoneNumber);

  return (
    <AwardDialog
      customer={found ?? customer}
      pointsPerDollar={config && (config.pointsPerDollar ?? DEFAULT_POINTS_PER_DOLLAR)}
      confirmAbove={useServer().isRegulars ? LARGE_AMOUNT_CENTS / 100 : undefined}
      warning={config?.isCloverConnected ? CLOVER_WARNING : undefined}
      onAward={onAward}
      onClose={onClose}
    />
  );
}
