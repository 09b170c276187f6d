import { defineMessages } from '../../define-messages';

export const authSetPasswordMessages = defineMessages('authSetPassword', {
  deadLinkTitle: 'This link no longer works',
  deadLinkDescription:
    'It has been used, has expired or was replaced. If you have already chosen a password, sign in with it.',
  signIn: 'Sign In',
  getANewLink: 'Get a New Link',
  welcome: ({ name }: { name: string }) => `Welcome, ${name}`,
  chooseAPassword: 'Choose a Password',
  choosePassword: 'Choose a password, and you are in.',
  forYourRegularsAccount: 'For your Regulars account',
  pitch: 'Your own sign-in, so that your work is yours.',
  email: 'Email',
  newPassword: 'New Password',
  passwordHint: ({ length }: { length: number }) => `Use ${length} or more characters.`,
  confirmPassword: 'Confirm Password',
  saveAndSignIn: 'Save and Sign In',
});
