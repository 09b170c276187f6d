import { defineMessages } from '../define-messages';

export const timeZoneFieldMessages = defineMessages('timeZoneField', {
  placeholder: 'Search by city',
  empty: 'No time zones found',
});
