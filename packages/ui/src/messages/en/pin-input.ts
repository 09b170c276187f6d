import { defineMessages } from '../define-messages';

export const pinInputMessages = defineMessages('pinInput', {
  digit: ({ position, count }: { position: number; count: number }, format) =>
    `Digit ${format.number(position)} of ${format.number(count)}`,
});
