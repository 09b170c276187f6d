import type { SelectOption } from '../OptionList/option';

/** Lower case, without accents, with punctuation as spaces: "new york" finds "America/New_York". */
function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[_/-]/g, ' ')
    .replace(/[’‘]/g, "'")
    .toLowerCase();
}

/** Prepares the options once. The search needs every word, and puts labels that start so first. */
export function createMatcher<Option extends SelectOption>(
  options: readonly Option[],
): (query: string) => Option[] {
  const entries = options.map((option) => ({
    option,
    text: fold(`${option.label} ${option.description ?? ''}`),
  }));

  return (query) => {
    const phrase = fold(query).trim();
    const words = phrase.split(/\s+/);
    return entries
      .filter(({ text }) => words.every((word) => text.includes(word)))
      .sort((a, b) => Number(b.text.startsWith(phrase)) - Number(a.text.startsWith(phrase)))
      .map(({ option }) => option);
  };
}
