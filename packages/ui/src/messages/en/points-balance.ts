import { defineMessages } from '../define-messages';

export const pointsBalanceMessages = defineMessages('pointsBalance', {
  label: 'Available Points',
});
