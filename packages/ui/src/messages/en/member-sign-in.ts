import { defineMessages } from '../define-messages';

export const memberSignInMessages = defineMessages('memberSignIn', {
  title: 'Your points, in your pocket',
  line: 'New or a regular, start with your number.',
  phone: 'Mobile number',
  phoneNote: 'We send one text. Msg & data rates may apply.',
  send: 'Text me a code',
  continue: 'Continue',
  otherNumber: 'Use another number',
  joinTitle: 'Nice to meet you',
  name: 'Your name',
  join: 'Join',
  offTitle: 'This page is off',
  offLine: 'You can join and see your points in the store.',
  missingTitle: 'No store here',
  missingLine: 'Check the address, or scan the poster again.',
});
