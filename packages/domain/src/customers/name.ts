const PLACEHOLDER = /^Member \d{4}$/;

/** What follows the comma in "Ana Ruiz, Jr." and is no first name. */
const SUFFIX = /^(jr|sr|ii|iii|iv|md|phd|dds|rn|cpa|esq|inc|llc)$/i;

/** For a member who was imported without a name. */
export function placeholderName(phone: string): string {
  return `Member ${phone.slice(-4)}`;
}

export function isPlaceholderName(name: string): boolean {
  return PLACEHOLDER.test(name);
}

const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** Reads "Inés Ortega", and also "Ortega, Inés", as many tills export it. */
export function splitName(name: string): { first: string; last: string } {
  const [before = [], ...others] = name.split(',').map(wordsOf);
  const given = others.find(([word]) => word && !SUFFIX.test(word.replaceAll('.', '')));
  const [first = '', ...rest] = given ?? before;
  const suffixes = others.filter((words) => words !== given).flat();
  return { first, last: [...rest, ...(given ? before : []), ...suffixes].join(' ') };
}

export function firstName(name: string): string {
  return splitName(name).first;
}
