// Messages hold functions, which a server component can hand to the provider only by reference.
'use client';

import type { Translation } from '../define-messages';
import * as groups from './groups';
import * as staffGroups from './staff/groups';

type Catalog<Group extends { name: string; texts: unknown }> = {
  [Each in Group as Each['name']]: Translation<Each['texts']>;
};

/** The texts of the components, the kiosk and the member's page. A language that is missing one does not compile. */
export type Messages = Catalog<(typeof groups)[keyof typeof groups]>;

/** The texts of the sign-in, cashier, owner and admin screens. */
export type StaffMessages = Catalog<(typeof staffGroups)[keyof typeof staffGroups]>;

type AllMessages = Messages & StaffMessages;

/** Any of the built-in texts. */
export type PartialMessages = { [Name in keyof AllMessages]?: Partial<AllMessages[Name]> };

function byName(catalog: Record<string, { name: string; texts: object }>): object {
  return Object.fromEntries(Object.values(catalog).map(({ name, texts }) => [name, texts]));
}

/** The English texts: where a translation starts, and the way back inside a translated page. */
export const messages = /* @__PURE__ */ byName(groups) as Messages;

export const staffMessages = /* @__PURE__ */ byName(staffGroups) as StaffMessages;
