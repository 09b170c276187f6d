import type { LocalizedString, Variables } from '@internationalized/string';
import { use, useMemo } from 'react';
import type { Message } from './define-messages';
import { LanguageContext, useLocale, type Replacements } from './language-context';
import { MessageFormatter } from './message-format';

/** A group as a component reads it: fixed texts as strings, the others as functions of values. */
export type Texts<Group extends { texts: unknown }> = {
  [Key in keyof Group['texts']]: Group['texts'][Key] extends (
    values: infer Values,
    format: never,
  ) => string
    ? (values: Values) => string
    : string;
};

interface AnyGroup {
  name: string;
  texts: Record<string, Message>;
}

/** Any text that no replacement covers stays English. */
export function textsOf<Group extends AnyGroup>(
  group: Group,
  locale: string,
  replacements: Replacements[] = [],
): Texts<Group> {
  const chosen = Object.entries(group.texts).map(([key, english]) => {
    const candidates = replacements.map((groups) => groups[group.name]?.[key]);
    return [key, candidates.find((text) => text !== undefined) ?? english] as [
      string,
      LocalizedString,
    ];
  });
  const formatter = new MessageFormatter(locale, Object.fromEntries(chosen));
  return Object.fromEntries(
    chosen.map(([key, text]) => [
      key,
      typeof text === 'string' ? text : (values: Variables) => formatter.format(key, values),
    ]),
  ) as Texts<Group>;
}

/** A group's texts in the nearest provider's language. */
export function useMessages<Group extends AnyGroup>(group: Group): Texts<Group> {
  const { replacements } = use(LanguageContext);
  const locale = useLocale();
  return useMemo(() => textsOf(group, locale, replacements), [group, locale, replacements]);
}
