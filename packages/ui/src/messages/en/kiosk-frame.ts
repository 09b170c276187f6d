import { defineMessages } from '../define-messages';

export const kioskFrameMessages = defineMessages('kioskFrame', {
  offline: 'This kiosk is offline right now.',
});
