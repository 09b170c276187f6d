import { defineMessages } from '../define-messages';

export const formDialogMessages = defineMessages('formDialog', {
  cancel: 'Cancel',
});
