import { defineMessages } from '../../define-messages';

export const cashierSearchCustomerMessages = defineMessages('cashierSearchCustomer', {
  searchCustomer: 'Search Customer',
  offlineDescription: 'You are offline, so check the number with the customer.',
  description: 'Find a member by phone number.',
  continue: 'Continue',
  searching: 'Searching...',
  phoneNumber: 'Phone Number',
  enrollNewMember: 'Enroll as a New Member',
});
