import { defineMessages } from '../define-messages';

export const multiSelectMessages = defineMessages('multiSelect', {
  search: 'Search',
  empty: 'No matches',
  selectAll: 'Select all',
  clear: 'Clear',
  andMore: ({ names, count }: { names: string; count: number }, format) =>
    `${names} and ${format.number(count)} more`,
});
