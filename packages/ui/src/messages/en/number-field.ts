import { defineMessages } from '../define-messages';

export const numberFieldMessages = defineMessages('numberField', {
  unreadable: 'Enter a number',
  outOfRange: ({ min, max }: { min: number; max: number }, format) =>
    `Enter a number from ${format.number(min, { maximumFractionDigits: 20 })} to ${format.number(max, { maximumFractionDigits: 20 })}`,
  tooSmall: ({ min }: { min: number }, format) =>
    `Enter ${format.number(min, { maximumFractionDigits: 20 })} or more`,
  tooLarge: 'Enter a smaller number',
  notWhole: 'Enter a whole number',
  tooPrecise: ({ decimals }: { decimals: number }, format) =>
    `Use at most ${format.count(decimals, { one: 'decimal', other: 'decimals' })}`,
});
