import { defineMessages } from '../define-messages';

export const toastMessages = defineMessages('toast', {
  dismiss: 'Dismiss',
  label: 'Notification',
  region: ({ hotkey }: { hotkey: string }) => `Notifications (${hotkey})`,
});
