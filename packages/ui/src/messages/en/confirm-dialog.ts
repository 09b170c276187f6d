import { defineMessages } from '../define-messages';

export const confirmDialogMessages = defineMessages('confirmDialog', {
  cancel: 'Cancel',
});
