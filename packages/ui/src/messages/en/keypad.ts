import { defineMessages } from '../define-messages';

export const keypadMessages = defineMessages('keypad', {
  label: 'Keypad',
  clear: 'Clear',
  backspace: 'Backspace',
});
