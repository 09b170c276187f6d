const firstLetter = (word: string): string => /[\p{L}\p{N}]\p{M}*/u.exec(word)?.[0] ?? '';

/** The first letters of the first and last words: "Ana de la Cruz" gives "AC". */
export function initials(name: string): string {
  const [first = '?', ...others] = name.split(/\s+/).map(firstLetter).filter(Boolean);
  return (first + (others.at(-1) ?? '')).toUpperCase();
}
