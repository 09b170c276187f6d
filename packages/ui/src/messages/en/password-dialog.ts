import { defineMessages } from '../define-messages';

export const passwordDialogMessages = defineMessages('passwordDialog', {
  change: 'Change Password',
  changing: 'Changing...',
  changeDescription: 'You stay signed in here, and are signed out everywhere else.',
  reset: 'Reset Password',
  resetting: 'Resetting...',
  resetDescription: ({ name }: { name: string }) => `Set a new password for ${name}.`,
  currentPassword: 'Current Password',
  newPassword: 'New Password',
  confirmation: 'Confirm New Password',
  lengthHint: ({ length }: { length: number }, format) =>
    `Use ${format.number(length)} or more characters.`,
});
