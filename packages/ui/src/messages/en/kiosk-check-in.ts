import { defineMessages } from '../define-messages';
import { points } from './wording/points';

export const kioskCheckInMessages = defineMessages('kioskCheckIn', {
  lookingTitle: 'One Moment',
  lookingLine: 'We are looking for your number.',
  checking: 'Checking your information...',
  returningTitle: 'Welcome Back!',
  returningLine: "We're thrilled to have you back!",
  newTitle: 'Complete Your Profile',
  newLine: 'Tell us your name, and you’re in.',
  phone: 'Phone Number',
  store: 'Store',
  greeting: ({ name }: { name: string }) => `Hi, ${name}`,
  welcomePoints: ({ count }: { count: number }, format) =>
    `New members start with ${points(count, format)}.`,
  name: 'Your Name *',
  birthday: 'Birthday (Optional)',
  consent: ({ store }: { store: string }) =>
    `Yes, ${store} may send automated marketing texts about rewards and offers to this number. I don't have to agree in order to buy or to earn points. Frequency varies. Msg & data rates may apply. Reply STOP to end, HELP for help.`,
  save: 'Save',
  saving: 'Saving...',
  continue: 'Continue',
  continuing: 'Continuing...',
  exit: 'Exit',
  problemsTitle: 'Please Fix the Following',
  unknownProblem: 'An unknown error occurred.',
  understood: 'Got it',
});
