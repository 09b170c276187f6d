import { defineMessages } from '../define-messages';

export const tableMessages = defineMessages('table', {
  actions: 'Actions',
});
