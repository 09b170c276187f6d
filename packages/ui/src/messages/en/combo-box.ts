import { defineMessages } from '../define-messages';

export const comboBoxMessages = defineMessages('comboBox', {
  empty: 'No matches',
  more: ({ count }: { count: number }, format) =>
    `${format.number(count)} more. Type to narrow the list.`,
});
