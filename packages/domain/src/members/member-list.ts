import { PHONE_DIGITS } from '../phone/phone';

export const MEMBER_FILTERS = ['lapsed', 'birthday', 'expiring'] as const;
export const MEMBER_SORTS = ['name', 'points', 'lastVisit', 'joined'] as const;
export const SORT_DIRECTIONS = ['ascending', 'descending'] as const;

export type MemberFilter = (typeof MEMBER_FILTERS)[number];
export type MemberSort = (typeof MEMBER_SORTS)[number];
export type SortDirection = (typeof SORT_DIRECTIONS)[number];

/** A member has lapsed after this long without a visit. */
export const LAPSED_AFTER_DAYS = 60;
export const EXPIRING_WITHIN_DAYS = 30;

const LAST_DIGITS = 4;
const MAX_SEARCH_WORDS = 5;

export type MemberSearch =
  /** Four digits may as well be the end of a number as its start. */
  { phonePrefix: string; lastFour?: string } | { words: string[] };

/** What someone means by the text in the search box. */
export function parseMemberSearch(input: string): MemberSearch | undefined {
  const text = input.trim();
  if (!text) return undefined;
  const digits = text.replace(/\D/g, '');
  if (!digits || /[^\d\s+().\u2010-\u2015-]/.test(text)) {
    return { words: text.split(/[\s,]+/, MAX_SEARCH_WORDS) };
  }
  if (text.length === LAST_DIGITS && text === digits) {
    return { phonePrefix: `+1${digits}`, lastFour: digits };
  }
  const hasCountryCode = digits.length > PHONE_DIGITS || /^(\+|1\D)/.test(text);
  return { phonePrefix: hasCountryCode ? `+${digits}` : `+1${digits}` };
}
