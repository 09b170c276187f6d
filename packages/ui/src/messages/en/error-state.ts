import { defineMessages } from '../define-messages';

export const errorStateMessages = defineMessages('errorState', {
  title: 'Something went wrong',
  retry: 'Try Again',
});
