/**
 * What the fields themselves object to, such as a number that cannot be read, by field name. Only
 * fields that are shown count, so a form is never refused for something that nobody can see.
 */
export function fieldProblems(form: HTMLFormElement | null): Record<string, string> {
  const inputs = [...(form?.querySelectorAll('input') ?? [])];
  return Object.fromEntries(
    inputs
      .filter((input) => input.willValidate && input.validity.customError)
      .map((input) => [input.name || 'general', input.validationMessage]),
  );
}
