import type { AutomationKind } from './schemas';

export const EXPIRY_REMINDER_DAYS = 7;
export const WIN_BACK_AFTER_DAYS = 45;

export const DEFAULT_AUTOMATION_MESSAGES: Record<AutomationKind, string> = {
  expiry_reminder: 'Hi {name}, your {points} points expire soon. Any visit keeps them going.',
  birthday: 'Happy birthday, {name}! Come celebrate with us. You have {points} points to spend.',
  win_back: 'We miss you, {name}! You have {points} points, and we would love to see you again.',
};
