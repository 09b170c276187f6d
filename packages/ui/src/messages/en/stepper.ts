import { defineMessages } from '../define-messages';

export const stepperMessages = defineMessages('stepper', {
  done: 'Done',
});
