import type { MessageFormat } from './message-format';

/** A fixed text, or one that is written from values. */
export type Message = string | ((values: never, format: MessageFormat) => string);

/** What may take the place of `Texts`: any wording, from the same values. */
export type Translation<Texts> = {
  [Key in keyof Texts]: Texts[Key] extends (values: infer Values, format: never) => string
    ? (values: Values, format: MessageFormat) => string
    : string;
};

export interface MessageGroup<Name extends string, Texts> {
  name: Name;
  texts: Texts;
}

/** The English texts of one component, under the name by which `UiProvider` replaces them. */
export function defineMessages<Name extends string, Texts extends Record<string, Message>>(
  name: Name,
  texts: Texts,
): MessageGroup<Name, Texts> {
  return { name, texts };
}
