import { defineMessages } from '../define-messages';

export const timeZoneFieldMessages = defineMessages('timeZoneField', {
  placeholder: 'Search by city',
  empty: 'No time zones found',
  eastern: 'Eastern Time',
  central: 'Central Time',
  mountain: 'Mountain Time',
  arizona: 'Arizona',
  pacific: 'Pacific Time',
  alaska: 'Alaska',
  hawaii: 'Hawaii',
});
