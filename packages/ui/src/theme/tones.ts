export const TONES = ['neutral', 'accent', 'positive', 'caution', 'critical'] as const;

/** What a color means. */
export type Tone = (typeof TONES)[number];

export type Size = 'sm' | 'md' | 'lg';

/** One value per tone, for the variants of a style. */
export function mapTones<T>(valueFor: (tone: Tone) => T): Record<Tone, T> {
  return {
    neutral: valueFor('neutral'),
    accent: valueFor('accent'),
    positive: valueFor('positive'),
    caution: valueFor('caution'),
    critical: valueFor('critical'),
  };
}
