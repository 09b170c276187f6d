import { defineMessages } from '../../define-messages';

export const cashierEnrollCustomerMessages = defineMessages('cashierEnrollCustomer', {
  enrollANewMember: 'Enroll a New Member',
  enrollANewMemberDescription: ({ phone }: { phone: string }) =>
    `${phone} joins now. Only they can agree to texts, at the kiosk.`,
  enroll: 'Enroll',
  enrolling: 'Enrolling...',
  name: 'Name',
  birthdayOptional: 'Birthday (Optional)',
  referralCodeOptional: 'Referral Code (Optional)',
});
