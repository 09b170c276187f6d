// Messages hold functions, which a server component can hand to the provider only by reference.
'use client';

import type { Translation } from '../define-messages';
import * as groups from './groups';

type Group = (typeof groups)[keyof typeof groups];

/** Every built-in text, by component. A language that is missing one does not compile. */
export type Messages = { [Each in Group as Each['name']]: Translation<Each['texts']> };

/** Any of the built-in texts. */
export type PartialMessages = { [Name in keyof Messages]?: Partial<Messages[Name]> };

/** The English texts: where a translation starts, and the way back inside a translated page. */
export const messages = Object.fromEntries<object>(
  Object.values(groups).map(({ name, texts }) => [name, texts]),
) as Messages;
