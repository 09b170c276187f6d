import { REPORT_PERIODS, type ReportPeriod } from '@regulars/domain/reports';
import type { ReactNode } from 'react';
import { ownerPartsMessages } from '../../../messages/en/staff/owner-parts';
import {
  reportPeriodMessages,
  type ReportPeriodTexts,
} from '../../../messages/en/staff/report-period';
import { useMessages } from '../../../messages/use-messages';
import { Chips } from '../../../primitives/Chips/Chips';
import type { SelectOption } from '../../../primitives/OptionList/option';

export interface PeriodChoice {
  period: ReportPeriod;
  onPeriodChange: (period: ReportPeriod) => void;
}

const optionsIn = (reportPeriodTexts: ReportPeriodTexts): SelectOption<ReportPeriod>[] =>
  REPORT_PERIODS.map((value) => ({ value, label: reportPeriodTexts[value] }));

export function PeriodChips({ period, onPeriodChange }: PeriodChoice): ReactNode {
  const texts = useMessages(ownerPartsMessages);
  const reportPeriodTexts = useMessages(reportPeriodMessages);
  return (
    <Chips
      label={texts.period}
      options={optionsIn(reportPeriodTexts)}
      value={period}
      onChange={onPeriodChange}
    />
  );
}
