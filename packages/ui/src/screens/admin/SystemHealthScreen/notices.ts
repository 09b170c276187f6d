import type { SystemHealth } from '@regulars/domain/internal';
import type { Tone } from '../../../theme/tones';

interface Notice {
  tone: Tone;
  title: string;
  advice: string;
}

const BACKUP_ADVICE =
  'Check that the backup folder can be written to and has room. The server tries again every few minutes.';

/** The most urgent first. */
const NOTICES: (Notice & { appliesTo: (health: SystemHealth) => boolean })[] = [
  {
    appliesTo: ({ disk }) => disk?.state === 'full',
    tone: 'critical',
    title: 'The disk is full',
    advice:
      'No sale or change can be saved, and jobs wait. Free some space on the server, and everything resumes by itself.',
  },
  {
    appliesTo: ({ storesAheadOfClock }) => storesAheadOfClock > 0,
    tone: 'critical',
    title: "The server's clock is behind, or has been ahead",
    advice:
      'A month that has not ended already has a final statement. If the time above is wrong, correct the clock. If it is right, run “regulars reopen-months” on the server.',
  },
  {
    appliesTo: ({ backup }) => backup.state === 'missing',
    tone: 'critical',
    title: 'There is no backup',
    advice: BACKUP_ADVICE,
  },
  {
    appliesTo: ({ backup }) => backup.state === 'old',
    tone: 'critical',
    title: 'The daily backup is overdue',
    advice: BACKUP_ADVICE,
  },
  {
    appliesTo: ({ disk }) => disk?.state === 'low',
    tone: 'caution',
    title: 'The disk is running low',
    advice: 'Free some space on the server soon. Once it is full, no sale can be saved.',
  },
  {
    appliesTo: ({ lateJobCount }) => lateJobCount > 0,
    tone: 'caution',
    title: 'Jobs are running late',
    advice:
      "Texts, register sales and expiry may be delayed. If this lasts, the server's log says why.",
  },
];

export function noticesOf(health: SystemHealth): Notice[] {
  return NOTICES.flatMap(({ appliesTo, ...notice }) => (appliesTo(health) ? [notice] : []));
}
