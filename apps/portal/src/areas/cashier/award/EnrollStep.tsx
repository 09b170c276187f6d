import { getMe, getStore, registerCustomer } from '@regulars/domain/contract';
import {
  normalizeReferralCode,
  profileErrorRoutes,
  type Customer,
  type ProfileDraft,
} from '@regulars/domain/customers';
import { localDate } from '@regulars/domain/time';
import { EnrollCustomerDialog } from '@regulars/ui/cashier';
import type { ReactNode } from 'react';
import { api } from '../../../api/api';
import { submit } from '../../../api/submit';
import { useQuery } from '../../../api/use-query';
import { useAuth } from '../../../auth/use-auth';
import { useNow } from '../../../hooks/use-now';

interface EnrollStepProps {
  phone: string;
  onEnrolled: (customer: Customer) => void;
  onClose: () => void;
}

export function EnrollStep({ phone, onEnrolled, onClose }: EnrollStepProps): ReactNode {
  const id = useAuth().session?.user.storeId ?? '';
  const settings = useQuery(getStore, { params: { id } }).data;

  // A retry needs no key of its own: registering a known phone returns that customer.
  async function enroll({ name, birthday, referralCode }: ProfileDraft): Promise<void> {
    const { store } = await api.call(getMe, {});
    const body = {
      phone,
      name,
      storeSubdomain: store.subdomain,
      birthday: birthday || undefined,
      referralCode: normalizeReferralCode(referralCode) || undefined,
    };
    onEnrolled((await api.call(registerCustomer, { body })).customer);
  }

  return (
    <EnrollCustomerDialog
      phone={phone}
      isReferralEnabled={settings?.isReferralEnabled !== false}
      today={localDate(useNow())}
      onEnroll={(profile) => submit(() => enroll(profile), { routes: profileErrorRoutes })}
      onClose={onClose}
    />
  );
}
