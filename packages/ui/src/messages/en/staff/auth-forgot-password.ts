import { defineMessages } from '../../define-messages';
import type { Texts } from '../../use-messages';

export const authForgotPasswordMessages = defineMessages('authForgotPassword', {
  cashiers: 'Cashiers',
  cashiersAsk: 'Ask your manager or the owner, who can set one under Team.',
  managers: 'Managers',
  managersAsk: 'Ask the owner, who can set one under Team.',
  owners: 'Owners',
  ownersAsk: 'Ask the administrator who set up your store.',
  administrators: 'Administrators',
  administratorsAsk: 'Ask another administrator, or whoever runs this server.',
  forgotYourPassword: 'Forgot Your Password?',
  description: 'Get a link to choose a new one.',
  noMailDescription: 'This server sends no email, so someone must set a new one for you.',
  itHappensToEveryone: 'It happens to everyone.',
  email: 'Email',
  emailMeALink: 'Email Me a Link',
  checkYourEmail: 'Check your email',
  linkSent: ({ askedFor }: { askedFor: string }) =>
    `If ${askedFor} has an account, a link is on its way. It works once, for an hour.`,
  openTheDemoMailbox: 'Open the demo mailbox',
  backToSignIn: 'Back to sign-in',
});

export type AuthForgotPasswordTexts = Texts<typeof authForgotPasswordMessages>;
