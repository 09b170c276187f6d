import { defineMessages } from '../define-messages';

export const formMessages = defineMessages('form', {
  unexpectedError: 'An unexpected error occurred',
});
