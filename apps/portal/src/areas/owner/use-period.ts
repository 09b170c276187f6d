import { DEFAULT_REPORT_PERIOD, REPORT_PERIODS } from '@regulars/domain/reports';
import type { PeriodChoice } from '@regulars/ui/owner';
import { useUrlState } from '../../hooks/use-url-state';

export function usePeriod(): PeriodChoice {
  const url = useUrlState();
  return {
    period: url.choice('period', REPORT_PERIODS) ?? DEFAULT_REPORT_PERIOD,
    onPeriodChange: (period) => url.update({ period }, { replace: true }),
  };
}
