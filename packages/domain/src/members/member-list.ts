import { withoutInvisible, withoutStrayMarks } from '../phone/invisible';
import { PHONE_DIGITS } from '../phone/phone';

export const MEMBER_FILTERS = ['lapsed', 'birthday', 'expiring'] as const;
export const MEMBER_SORTS = ['name', 'points', 'lastVisit', 'joined'] as const;
export const SORT_DIRECTIONS = ['ascending', 'descending'] as const;

export type MemberFilter = (typeof MEMBER_FILTERS)[number];
export type MemberSort = (typeof MEMBER_SORTS)[number];
export type SortDirection = (typeof SORT_DIRECTIONS)[number];

/** A member has lapsed after this long without a visit. */
export const LAPSED_AFTER_DAYS = 60;
export const EXPIRING_WITHIN_DAYS = 14;

const MIN_SUFFIX_DIGITS = 4;

/** Digits may as well be the end of a number as its start. */
export type MemberSearch = { name: string } | { phonePrefix: string; phoneSuffix?: string };

/** What someone means by the text in the search box. */
export function parseMemberSearch(input: string): MemberSearch | undefined {
  const text = withoutInvisible(input).trim();
  if (!text) return undefined;
  const digits = text.replace(/\D/g, '');
  if (!digits || /[^\d\s+().\u2010-\u2015-]/.test(text))
    return { name: withoutStrayMarks(input).trim() };
  if (digits.length > PHONE_DIGITS || /^(\+|1\D)/.test(text)) return { phonePrefix: `+${digits}` };
  return {
    phonePrefix: `+1${digits}`,
    phoneSuffix: digits.length >= MIN_SUFFIX_DIGITS ? digits : undefined,
  };
}
