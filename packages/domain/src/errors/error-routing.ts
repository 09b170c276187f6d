import type { FormErrors } from './form-errors';

/** Why a server said no. Only a Regulars server names the field. */
export interface Refusal {
  message: string;
  field?: string;
}

export interface ErrorRoutes<Field extends string> {
  /** The fields that the form shows. */
  fields: readonly Field[];
  /** Tried in order against the message, ignoring case. */
  keywords?: readonly (readonly [keyword: string, field: Field])[];
}

/** Puts a refusal on the field it names, else on the first keyword's, else on the whole form. */
export function routeRefusal<Field extends string>(
  { message, field }: Refusal,
  { fields, keywords = [] }: ErrorRoutes<Field>,
): FormErrors<Field> {
  const named = fields.find((candidate) => candidate === field);
  const matched = keywords.find(([word]) => message.toLowerCase().includes(word.toLowerCase()));
  const errors: FormErrors<Field> = {};
  errors[named ?? matched?.[1] ?? 'general'] = message;
  return errors;
}
