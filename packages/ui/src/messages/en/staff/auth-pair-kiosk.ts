import { defineMessages } from '../../define-messages';

export const authPairKioskMessages = defineMessages('authPairKiosk', {
  enterThePairingCode: 'Enter the pairing code',
  pairThisKiosk: 'Pair This Kiosk',
  codeHint: 'An owner or manager gets a code under Team, with Pair a Kiosk.',
  pitch: 'Enter the code, and this screen becomes your check-in kiosk.',
  pairingCode: 'Pairing Code',
  pair: 'Pair',
  usePassword: 'Sign in with a password instead',
});
