import type { Campaign, LeftOutReason, TextStatus } from '@regulars/domain/texts';
import { formatTime } from '@regulars/domain/time';
import type { Tone } from '../../../theme/tones';

export const AUDIENCE_LABELS: Record<Campaign['audience'], string> = {
  all: 'All members',
  lapsed: 'Lapsed members',
  birthday_month: 'Birthdays this month',
  expiring_soon: 'Points expiring soon',
  picked: 'Picked customers',
  birthday: 'Birthday greeting',
  expiry_reminder: 'Expiry reminder',
  win_back: 'Win-back',
};

export const REWARD_NOTICE_LABEL = 'Reward earned';

export const LEFT_OUT_LABELS: Record<LeftOutReason, string> = {
  no_consent: 'Not signed up for texts',
  opted_out: 'Opted out',
  unreachable: 'Number cannot get texts',
  daily_cap: 'Three texts that day already',
};

export const STATUS_BADGES: Record<TextStatus, { label: string; tone: Tone }> = {
  waiting: { label: 'Waiting', tone: 'caution' },
  sending: { label: 'Sending', tone: 'neutral' },
  sent: { label: 'Sent', tone: 'neutral' },
  delivered: { label: 'Delivered', tone: 'positive' },
  undelivered: { label: 'Not delivered', tone: 'critical' },
  failed: { label: 'Not sent', tone: 'critical' },
  unknown: { label: 'Unconfirmed', tone: 'caution' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
  demo: { label: 'Demo outbox', tone: 'neutral' },
  received: { label: 'Reply', tone: 'accent' },
};

/** "Monday at 10:00 AM". A wait is always shorter than a week. */
export function formatOpening(moment: string, timeZone: string): string {
  const day = new Date(moment).toLocaleDateString('en-US', { weekday: 'long', timeZone });
  return `${day} at ${formatTime(moment, timeZone)}`;
}
