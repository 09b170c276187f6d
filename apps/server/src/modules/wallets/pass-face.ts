import type { PassRow } from './pass-queries';

const REGULARS_GREEN = '#14574a';
const LABELS = {
  en: { points: 'Points', member: 'Member' },
  es: { points: 'Puntos', member: 'Cliente' },
};

export interface PassFace {
  labels: { points: string; member: string };
  color: string;
  /** Missing once the member is gone, which voids the pass. */
  holder?: { name: string; code: string };
}

export function faceOf({ language, brandColor, isMember, name, memberCode }: PassRow): PassFace {
  return {
    labels: LABELS[language],
    color: brandColor ?? REGULARS_GREEN,
    holder: isMember && memberCode ? { name, code: memberCode } : undefined,
  };
}
