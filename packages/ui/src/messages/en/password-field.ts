import { defineMessages } from '../define-messages';

export const passwordFieldMessages = defineMessages('passwordField', {
  show: 'Show password',
  hide: 'Hide password',
});
