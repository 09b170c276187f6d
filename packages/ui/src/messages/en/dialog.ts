import { defineMessages } from '../define-messages';

export const dialogMessages = defineMessages('dialog', {
  close: 'Close dialog',
});
