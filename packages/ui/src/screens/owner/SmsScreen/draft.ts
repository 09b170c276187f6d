import {
  composeText,
  templateProblem,
  type Audience,
  type TextAddressee,
  type TextContact,
} from '@regulars/domain/texts';
import type { FormErrors } from '../../../patterns/Form/submit-result';

/** A named audience, or picked customers. */
export type RecipientChoice = Audience | TextContact[];

export interface Draft {
  message: string;
}

export const EXAMPLE_ADDRESSEE: TextAddressee = { name: 'Alex', points: 120 };

export function validateDraft({ message }: Draft): FormErrors<'message'> {
  return { message: templateProblem(message) };
}

export function composeDraft(
  { message }: Draft,
  storeName: string,
  addressee = EXAMPLE_ADDRESSEE,
): string | undefined {
  return message.trim() ? composeText(message, storeName, addressee) : undefined;
}
