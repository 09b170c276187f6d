import { endOfMonth, parseDate, startOfMonth, type CalendarDate } from '@internationalized/date';
import type { dateRangeFieldMessages } from '../../messages/en/date-range-field';
import type { Texts } from '../../messages/use-messages';

/** Two days as `YYYY-MM-DD`, both included. A missing one is an empty string. */
export interface DateRange {
  from: string;
  to: string;
}

export interface DateRangePreset extends DateRange {
  label: string;
}

export function usualPresets(
  today: string,
  texts: Texts<typeof dateRangeFieldMessages>,
): DateRangePreset[] {
  const day = parseDate(today);
  const monthBefore = day.subtract({ months: 1 });
  const preset = (label: string, from: CalendarDate, to = day): DateRangePreset => ({
    label,
    from: from.toString(),
    to: to.toString(),
  });
  return [
    preset(texts.today, day),
    ...[7, 30, 90].map((count) =>
      preset(texts.lastDays({ count }), day.subtract({ days: count - 1 })),
    ),
    preset(texts.thisMonth, startOfMonth(day)),
    preset(texts.lastMonth, startOfMonth(monthBefore), endOfMonth(monthBefore)),
  ];
}
