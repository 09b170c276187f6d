import { lookUpCustomer, type CallInput } from '@regulars/domain/contract';
import type { CustomerLookup } from '@regulars/domain/customers';
import { useEffect, useState } from 'react';
import { api } from '../../../api/api';

export async function lookUp(phone: string, signal?: AbortSignal): Promise<CustomerLookup> {
  const input: CallInput<typeof lookUpCustomer> = {
    params: { host: window.location.hostname },
    query: { phone },
  };
  const customer = await api.call(lookUpCustomer, input, { signal });
  return { ...customer, pointsBalance: customer.pointsBalance ?? customer.loyaltyPoints };
}

/** A customer's balance and multiplier as they are now. Never cached: a stale one would mislead. A new `revision` asks again. */
export function useCustomerLookup(
  phone: string | undefined,
  revision = 0,
): CustomerLookup | undefined {
  const [found, setFound] = useState<{ phone: string; customer: CustomerLookup }>();
  if (found && found.phone !== phone) setFound(undefined);

  useEffect(() => {
    if (!phone) return;
    const request = new AbortController();
    lookUp(phone, request.signal).then(
      (customer) => setFound({ phone, customer }),
      (error: unknown) => {
        if (!request.signal.aborted) console.warn('The customer could not be looked up', error);
      },
    );
    return () => request.abort();
  }, [phone, revision]);

  return found?.customer;
}
