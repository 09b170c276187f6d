import { addDays, type PlainDate } from '../time/plain-date';
import { isTextingDay } from './permitted-hours';
import type { AutomationKind } from './schemas';

export const EXPIRY_REMINDER_DAYS = 7;

export const DEFAULT_AUTOMATION_MESSAGES: Record<AutomationKind, string> = {
  expiry_reminder: 'Hi {name}, your balance of {points} points expires soon. Any visit keeps it.',
  birthday: 'Happy birthday, {name}! Come celebrate with us.',
  win_back: 'We miss you, {name}! We would love to see you again.',
};

/** The birthdays to greet today, as `MM-DD`. One that falls on a day without texts is greeted early. */
export function birthdaysToGreet(today: PlainDate): string[] {
  const tomorrow = addDays(today, 1);
  const days = isTextingDay(tomorrow) ? [today] : [today, tomorrow];
  return days.flatMap((day) => {
    const standsInForLeapDay = day.endsWith('02-28') && addDays(day, 1).endsWith('03-01');
    return standsInForLeapDay ? ['02-28', '02-29'] : [day.slice(5)];
  });
}
