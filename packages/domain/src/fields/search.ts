/** Lower case, without accents, and with one kind of apostrophe: "joe's cafe" finds "Joe’s Café". */
export function foldForSearch(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replace(/[’‘]/g, "'").toLowerCase();
}
