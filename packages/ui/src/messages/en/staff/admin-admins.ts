import { defineMessages } from '../../define-messages';

export const adminAdminsMessages = defineMessages('adminAdmins', {
  administratorCreated: 'Administrator created',
  passwordChanged: 'Password changed',
  mustSignInAgain: ({ isSelf }: { isSelf: boolean }) =>
    `${isSelf ? 'You' : 'They'} must sign in again.`,
  passwordUpdated: 'Password updated',
  removeAdministrator: 'Remove Administrator',
  removeSelfQuestion:
    'Are you sure you want to remove your own account? You will be signed out and cannot sign in again.',
  removeQuestion: ({ name }: { name: string }) =>
    `Are you sure you want to remove ${name}? They lose access at once. Their entries in the audit log stay.`,
  remove: 'Remove',
  removing: 'Removing...',
  administratorRemoved: 'Administrator removed',
  addAdministrator: 'Add Administrator',
  addAdministratorDescription: 'An administrator can change or delete any store.',
  createAdministrator: 'Create Administrator',
  creating: 'Creating...',
  platformAdministrators: 'Platform Administrators',
  platformAdministratorsDescription: 'Everyone with access to this portal.',
  changeMyPassword: 'Change My Password',
  searchLabel: 'Search by name or email',
  administrators: 'Administrators',
  noAdministratorsFound: 'No administrators found.',
  tryAdjustingYourSearch: 'Try adjusting your search.',
  resetPasswordOf: ({ name }: { name: string }) => `Reset password of ${name}`,
  removeNamed: ({ name }: { name: string }) => `Remove ${name}`,
  adminId: 'Admin ID',
  you: 'You',
  resultCount: ({ count }: { count: number }, format) =>
    format.count(count, { one: 'administrator', other: 'administrators' }),
});
