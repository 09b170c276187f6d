import { defineMessages } from '../../define-messages';
import type { Texts } from '../../use-messages';
import { points } from '../wording/points';

export const staffFormatMessages = defineMessages('staffFormat', {
  justNow: 'Just now',
  unlimited: 'Unlimited',
  points: ({ count }: { count: number }, format) => points(count, format),
  earnRate: ({ rate }: { rate: number }, format) => `${points(rate, format)} per $1`,
});

export type StaffFormatTexts = Texts<typeof staffFormatMessages>;
