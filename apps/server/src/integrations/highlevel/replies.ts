import * as z from 'zod/mini';
import { OPTED_OUT, type DeliveryReport } from '../text-delivery';

const text = z.nullish(z.string());

export interface Contact {
  id: string;
  phone: string | null;
  /** Do-not-disturb is on, for every channel or for texts. */
  isBlocked: boolean;
}

export const doNotDisturbSchema = z.object({
  dnd: z.nullish(z.boolean()),
  dndSettings: z.nullish(z.object({ SMS: z.nullish(z.object({ status: text })) })),
});

export function isBlocked({ dnd, dndSettings }: z.output<typeof doNotDisturbSchema>): boolean {
  const status = dndSettings?.SMS?.status;
  return dnd === true || status === 'active' || status === 'permanent';
}

export const contactReplySchema = z.pipe(
  z.object({ contact: z.extend(doNotDisturbSchema, { id: z.string(), phone: text }) }),
  z.transform(({ contact }): Contact => ({
    id: contact.id,
    phone: contact.phone ?? null,
    isBlocked: isBlocked(contact),
  })),
);

const fieldSchema = z.object({ id: z.string(), name: text, fieldKey: text });
export const fieldsReplySchema = z.object({ customFields: z.array(fieldSchema) });
export const fieldReplySchema = z.object({ customField: fieldSchema });

const statusSchema = z.object({ status: z.string() });

/** A message's status. The documentation leaves open whether the message comes wrapped. */
export const messageReplySchema = z.pipe(
  z.union([z.object({ message: statusSchema }), statusSchema]),
  z.transform((reply) => ('message' in reply ? reply.message.status : reply.status)),
);

export const messagesReplySchema = z.object({
  messages: z.array(
    z.object({
      id: z.string(),
      contactId: z.string(),
      direction: text,
      body: text,
      dateAdded: z.coerce.date(),
    }),
  ),
  nextCursor: text,
});

export function deliveryReport(status: string | null): DeliveryReport | null {
  switch (status) {
    case 'delivered':
    case 'read':
      return { status: 'delivered' };
    case 'opt_out':
      return { status: 'undelivered', ...OPTED_OUT };
    case 'undelivered':
    case 'failed':
      return { status: 'undelivered', cause: 'other', detail: 'The carrier did not deliver it.' };
    default:
      return null;
  }
}
