import { defineMessages } from '../define-messages';

export const moneyFieldMessages = defineMessages('moneyField', {
  unreadable: 'Please enter a valid amount',
});
