import { defineMessages } from '../define-messages';

export const formMessages = defineMessages('form', {
  unexpectedError: 'An unexpected error occurred',
  /** Each error that a form shows passes through here, such as the rules' and a server's English. */
  problem: ({ text }: { text: string }) => text,
});
