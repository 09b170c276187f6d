import type * as z from 'zod/mini';

/** At most one message per field; `general` belongs to the form as a whole. */
export type FormErrors<Field extends string> = Partial<Record<Field | 'general', string>>;

/** Checks a draft against a request schema, so a form and the server share one set of rules. */
export function formErrorsOf<Shape extends z.core.$ZodShape>(
  schema: z.ZodMiniObject<Shape>,
  draft: unknown,
): FormErrors<keyof Shape & string> {
  const errors: Record<string, string> = {};
  for (const { path, message } of schema.safeParse(draft).error?.issues ?? []) {
    errors[String(path[0] ?? 'general')] ??= message;
  }
  return errors as FormErrors<keyof Shape & string>;
}
