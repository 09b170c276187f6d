import { defineMessages } from '../define-messages';

export const loadedMessages = defineMessages('loaded', {
  loading: 'Loading...',
  outOfDate: 'This may be out of date',
});
