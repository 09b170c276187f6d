const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const SPELLING = /\p{Join_Control}|\p{Variation_Selector}|[\u{E0020}-\u{E007F}]/u;

/** Phones and address books wrap a copied number in direction marks that nobody can see. */
export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** For names: joiners and variation selectors stay, since they spell some scripts and emoji. */
export function withoutStrayMarks(text: string): string {
  return text.replace(INVISIBLE, (mark) => (SPELLING.test(mark) ? mark : ''));
}
