import { defineMessages } from '../../define-messages';

export const cashierCustomerSummaryMessages = defineMessages('cashierCustomerSummary', {
  unknown: 'Unknown',
  currentPoints: 'Current points',
});
