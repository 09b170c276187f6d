import { normalizePhone } from '../phone/phone';

const MAX_LENGTH = 200;
const BETWEEN_NUMBERS = /:::|[/;,|&]|\b(?:or|and)\b/i;
const AFTER_A_NUMBER = /(?<=\d{3}[ .-]?\d{4}(?: ?\([a-z]+\))?) +(?!\([a-z]+\))(?=.*\d{4})/i;
const EXTENSION = / *(?:ext\.?|x|#) ?\d{1,5}$/i;
const LABEL =
  /\(?\b(?:mobile|cell|iphone|home|work|office|main|other|phone|tel|[mchw])\b\)?[:.]?/gi;

export const MOBILE = /\b(?:mobile|cell|iphone|m|c)\b/i;

export interface WrittenPhone {
  phone: string;
  isMobile: boolean;
}

/** The numbers in one cell, in order: "Home: 202-555-0191 / Cell: 202-555-0111" has two. */
export function phonesIn(text: string): WrittenPhone[] {
  // A column formatted as numbers adds decimals.
  const alone = normalizePhone(text.replace(/^(\d{10,11})[.,]0+$/, '$1'));
  if (alone) return [{ phone: alone, isMobile: false }];
  if (text.length > MAX_LENGTH) return [];
  return text
    .split(BETWEEN_NUMBERS)
    .flatMap((part) => part.trim().split(AFTER_A_NUMBER))
    .flatMap((part) => {
      const phone = normalizePhone(part.replace(LABEL, '').trim().replace(EXTENSION, ''));
      return phone ? [{ phone, isMobile: MOBILE.test(part) }] : [];
    });
}

/** Whether reading the cell as one number leaves other digits behind. */
export const holdsMoreThanAPhone = (text: string): boolean =>
  /^(?:\D*\d){12}|\d *(?:ext|x|#)/i.test(text.replace(/[.,]0+$/, ''));
