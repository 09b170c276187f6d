import type { ErrorRoutes } from '../errors/error-routing';
import type { FormErrors } from '../errors/form-errors';
import { isPlainDate, type PlainDate } from '../time/plain-date';

export const EARLIEST_BIRTHDAY = '1900-01-01';
export const REFERRAL_CODE_LENGTH = 8;
/** Without 0, O, 1 and I, which are misread. */
export const REFERRAL_CODE_ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

const INVALID_BIRTHDAY = 'Please enter a valid date';
export const INVALID_REFERRAL_CODE = 'Invalid referral code';

/** The new-customer form. An optional field left blank is an empty string. */
export interface ProfileDraft {
  name: string;
  birthday: string;
  referralCode: string;
}

export function normalizeReferralCode(input: string): string {
  return input.trim().toUpperCase();
}

export function validateBirthday(birthday: string, today: PlainDate): string | undefined {
  if (!birthday) return undefined;
  const isValid = isPlainDate(birthday) && birthday >= EARLIEST_BIRTHDAY && birthday <= today;
  return isValid ? undefined : INVALID_BIRTHDAY;
}

function validateReferralCode(input: string): string | undefined {
  const code = normalizeReferralCode(input);
  if (!code) return undefined;
  if (code.length !== REFERRAL_CODE_LENGTH) return 'Referral code must be exactly 8 characters';
  return /^[A-Z\d]+$/.test(code) ? undefined : 'Referral code can only contain letters and numbers';
}

export function validateProfile(
  draft: ProfileDraft,
  today: PlainDate,
): FormErrors<keyof ProfileDraft> {
  const birthday = validateBirthday(draft.birthday, today);
  const referralCode = validateReferralCode(draft.referralCode);
  return {
    ...(!draft.name.trim() && { name: 'Name is required' }),
    ...(birthday && { birthday }),
    ...(referralCode && { referralCode }),
  };
}

export const profileErrorRoutes: ErrorRoutes<keyof ProfileDraft> = {
  fields: ['referralCode'],
  keywords: [[INVALID_REFERRAL_CODE, 'referralCode']],
};
