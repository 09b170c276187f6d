import { defineMessages } from '../define-messages';

export const openRecordMessages = defineMessages('openRecord', {
  gone: 'No longer available',
  changed: 'This changed while you had it open',
  showLatest: 'Show it as it is now',
  nothing: 'nothing',
  change: ({ label, from, to }: { label: string; from: string; to: string }) =>
    `${label} went from ${from} to ${to}.`,
});
