import { formatPhoneInput, PHONE_DIGITS, typedPhoneDigits } from '@regulars/domain/phone';

export interface PhoneText {
  text: string;
  caret: number;
}

export type Deletion = 'backward' | 'forward';

/** Contact lists wrap a copied number in invisible direction marks. */
const withoutMarks = (text: string): string => text.replace(/\p{Cf}/gu, '');

const allDigits = (text: string): string => text.replace(/^\s*\+\s*1|\D/g, '');
const countDigits = (text: string): number => allDigits(text).length;

function withCaretAfter(digits: string, digitsBeforeCaret: number): PhoneText {
  const text = formatPhoneInput(digits);
  const caret = formatPhoneInput(digits.slice(0, digitsBeforeCaret)).length;
  return { text, caret: caret || Math.min(1, text.length) };
}

/** Formats the field after a raw edit of `previous`, keeping the caret beside the same digit. */
export function editPhone(previous: string, raw: PhoneText, deletion?: Deletion): PhoneText {
  const text = withoutMarks(raw.text);
  // The plus stays for one keystroke, so that the 1 after it is known for a country code.
  if (text.trim() === '+') return { text: '+', caret: 1 };

  const before = countDigits(withoutMarks(raw.text.slice(0, raw.caret)));
  const previousDigits = typedPhoneDigits(previous);
  const digits = typedPhoneDigits(text);

  if (deletion && digits === previousDigits) {
    // Only punctuation went, and formatting would put it back: take the digit beyond it.
    const index = deletion === 'backward' ? before - 1 : before;
    if (index < 0) return withCaretAfter(digits, 0);
    return withCaretAfter(digits.slice(0, index) + digits.slice(index + 1), index);
  }

  // A 1 before ten more digits is the country code, whether they were pasted or came one by one.
  const national = /^1(\d{10})/.exec(allDigits(text))?.[1];
  if (national) return withCaretAfter(national, Math.max(0, before - 1));

  const isOneKeystroke = text.length === previous.length + 1;
  if (isOneKeystroke && countDigits(text) > PHONE_DIGITS)
    return withCaretAfter(previousDigits, before - 1);

  return withCaretAfter(digits, before);
}
