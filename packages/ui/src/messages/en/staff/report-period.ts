import { defineMessages } from '../../define-messages';
import type { Texts } from '../../use-messages';

export const reportPeriodMessages = defineMessages('reportPeriod', {
  '7d': '7 days',
  '30d': '30 days',
  '90d': '90 days',
  '12m': '12 months',
});

export type ReportPeriodTexts = Texts<typeof reportPeriodMessages>;
