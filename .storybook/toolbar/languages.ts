import type { Message } from '../../packages/ui/src/messages/define-messages';
import {
  messages as english,
  staffMessages,
  type PartialMessages,
} from '../../packages/ui/src/messages/en';
import { messages as spanish } from '../../packages/ui/src/messages/es';

const STRETCHED: Partial<Record<string, string>> = { a: 'áá', e: 'éé', i: 'íí', o: 'öö', u: 'üü' };

/** About a third longer, as translations are. A missing bracket shows where a text is cut off. */
const lengthen = (text: string): string =>
  `[${text.replace(/[aeiou]/g, (vowel) => STRETCHED[vowel] ?? vowel)}]`;

const lengthened = (message: Message): Message =>
  typeof message === 'string'
    ? lengthen(message)
    : (values, format) => lengthen(message(values, format));

const pseudo: PartialMessages = Object.fromEntries(
  Object.entries<Record<string, Message>>({ ...english, ...staffMessages }).map(([name, texts]) => [
    name,
    Object.fromEntries(Object.entries(texts).map(([key, message]) => [key, lengthened(message)])),
  ]),
);

export const languages: Partial<Record<string, { locale: string; messages: PartialMessages }>> = {
  es: { locale: 'es-US', messages: spanish },
  pseudo: { locale: 'en-US', messages: pseudo },
};
