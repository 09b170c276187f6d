import { defineMessages } from '../define-messages';

export const timeFieldMessages = defineMessages('timeField', {
  unfinished: 'Enter the whole time',
});
