import { HttpError } from '@regulars/api-client';
import { checkIn } from '@regulars/domain/contract';
import type { CheckInResult } from '@regulars/domain/customers';
import { api } from '../../api/api';

/** Some servers say "new customer" with a 404. */
export async function checkInPhone(body: {
  phone: string;
  storeSubdomain: string;
}): Promise<CheckInResult> {
  try {
    return await api.call(checkIn, { body });
  } catch (error) {
    if (error instanceof HttpError && error.status === 404) return { isNewCustomer: true };
    throw error;
  }
}
