import { defineMessages } from '../define-messages';

/** Each English text is the one that a validator of the domain gives. */
export const kioskProblemsMessages = defineMessages('kioskProblems', {
  phoneRequired: 'Phone number is required',
  phoneInvalid: 'Please enter a valid 10-digit phone number',
  nameRequired: 'Name is required',
  birthdayInvalid: 'Please enter a valid date',
  codeLength: 'Referral code must be exactly 8 characters',
  codeCharacters: 'Referral code can only contain letters and numbers',
});
