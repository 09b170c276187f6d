import { defineMessages } from '../define-messages';

export const searchFieldMessages = defineMessages('searchField', {
  clear: 'Clear search',
});
