import {
  formatPhoneInput,
  normalizePhone,
  PHONE_DIGITS,
  typedPhoneDigits,
} from '@regulars/domain/phone';

export interface PhoneText {
  text: string;
  caret: number;
}

export type Deletion = 'backward' | 'forward';

const countDigits = (text: string): number => text.replace(/^\s*\+\s*1|\D/g, '').length;

function withCaretAfter(digits: string, digitsBeforeCaret: number): PhoneText {
  const text = formatPhoneInput(digits);
  const caret = formatPhoneInput(digits.slice(0, digitsBeforeCaret)).length;
  return { text, caret: caret || Math.min(1, text.length) };
}

/** Formats the field after a raw edit of `previous`, keeping the caret beside the same digit. */
export function editPhone(
  previous: string,
  { text, caret }: PhoneText,
  deletion?: Deletion,
): PhoneText {
  // The plus stays for one keystroke, so that the 1 after it is known for a country code.
  if (text.trim() === '+') return { text: '+', caret: 1 };

  const before = countDigits(text.slice(0, caret));
  const previousDigits = typedPhoneDigits(previous);
  const digits = typedPhoneDigits(text);

  if (deletion && digits === previousDigits) {
    // Only punctuation went, and formatting would put it back: take the digit beyond it.
    const index = deletion === 'backward' ? before - 1 : before;
    if (index < 0) return withCaretAfter(digits, 0);
    return withCaretAfter(digits.slice(0, index) + digits.slice(index + 1), index);
  }

  const isOneKeystroke = text.length === previous.length + 1;
  if (isOneKeystroke && countDigits(text) > PHONE_DIGITS)
    return withCaretAfter(previousDigits, before - 1);

  const whole = countDigits(text) > PHONE_DIGITS ? normalizePhone(text) : undefined;
  return whole
    ? withCaretAfter(typedPhoneDigits(whole), PHONE_DIGITS)
    : withCaretAfter(digits, before);
}
