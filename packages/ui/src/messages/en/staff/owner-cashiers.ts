import { defineMessages } from '../../define-messages';
import type { Texts } from '../../use-messages';

export const ownerCashiersMessages = defineMessages('ownerCashiers', {
  name: 'Name',
  email: 'Email',
  addCashier: 'Add Cashier',
  theySignInAt: ({ tillAddress }: { tillAddress: string }) => `They sign in at ${tillAddress}`,
  createCashier: 'Create Cashier',
  creating: 'Creating...',
  password: 'Password',
  passwordDescription: ({ length }: { length: number }) =>
    `Use ${length} or more characters, and tell them yourself: no email is sent.`,
  editCashier: 'Edit Cashier',
  save: 'Save',
  saving: 'Saving...',
  cashier: 'Cashier',
  status: 'Status',
  active: 'Active',
  deactivated: 'Deactivated',
  flagCount: ({ flags }: { flags: number }, format) =>
    format.count(flags, { one: 'flag', other: 'flags' }),
  edit: 'Edit',
  resetPassword: 'Reset Password',
  deactivate: 'Deactivate',
  reactivate: 'Reactivate',
  cashiers: 'Cashiers',
  actionsFor: ({ name }: { name: string }) => `Actions for ${name}`,
  canSignInAgain: ({ name }: { name: string }) => `${name} can sign in again`,
  couldNotReactivate: ({ name }: { name: string }) => `Could not reactivate ${name}`,
  hasANewPassword: ({ name }: { name: string }) => `${name} has a new password`,
  cashiersDescription: ({ tillAddress }: { tillAddress: string }) =>
    `Your team signs in at ${tillAddress}`,
  whoWorksYourTill: 'Who works your till?',
  whoWorksYourTillDescription:
    "Give each person their own sign-in. You'll see what they award, and can switch them off at any time.",
  addYourFirstCashier: 'Add Your First Cashier',
  yourTeam: 'Your Team',
  resetPasswordNote: 'They will be signed out of every till.',
  deactivateQuestion: ({ name }: { name: string }) => `Deactivate ${name}?`,
  deactivateDescription:
    'They are signed out of every till at once. Their history stays, and you can reactivate them later.',
  nameFact: 'The name',
  emailFact: 'The email',
});

export type OwnerCashiersTexts = Texts<typeof ownerCashiersMessages>;
