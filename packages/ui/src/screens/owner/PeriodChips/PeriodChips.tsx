import { REPORT_PERIOD_LABELS, REPORT_PERIODS, type ReportPeriod } from '@regulars/domain/reports';
import type { ReactNode } from 'react';
import { Chips } from '../../../primitives/Chips/Chips';

export interface PeriodChoice {
  period: ReportPeriod;
  onPeriodChange: (period: ReportPeriod) => void;
}

const OPTIONS = REPORT_PERIODS.map((value) => ({ value, label: REPORT_PERIOD_LABELS[value] }));

export function PeriodChips({ period, onPeriodChange }: PeriodChoice): ReactNode {
  return <Chips label="Period" options={OPTIONS} value={period} onChange={onPeriodChange} />;
}
