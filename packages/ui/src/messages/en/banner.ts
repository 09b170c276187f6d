import { defineMessages } from '../define-messages';

export const bannerMessages = defineMessages('banner', {
  dismiss: 'Dismiss',
});
