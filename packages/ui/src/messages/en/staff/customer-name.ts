import { defineMessages } from '../../define-messages';
import type { Texts } from '../../use-messages';

export const customerNameMessages = defineMessages('customerName', {
  unknown: 'Unknown',
});

export type CustomerNameTexts = Texts<typeof customerNameMessages>;
