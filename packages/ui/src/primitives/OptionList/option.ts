export interface SelectOption<Value extends string = string> {
  value: Value;
  label: string;
  /** A second line, to tell similar options apart. */
  description?: string;
}
