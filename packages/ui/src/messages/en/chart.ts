import { defineMessages } from '../define-messages';

export const chartMessages = defineMessages('chart', {
  empty: 'No data',
});
