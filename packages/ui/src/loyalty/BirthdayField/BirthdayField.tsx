import { EARLIEST_BIRTHDAY } from '@regulars/domain/customers';
import type { KeyboardEvent, ReactNode } from 'react';
import type { FieldBinding } from '../../patterns/Form/use-form';
import { DateField } from '../../primitives/DateField/DateField';

/** Stands in for a half-typed date, which the browser reports as no date at all. */
const INCOMPLETE_DATE = 'incomplete';

interface BirthdayFieldProps extends FieldBinding<string> {
  label: string;
  description?: ReactNode;
  /** The latest possible birthday, as `YYYY-MM-DD`. */
  today: string;
}

/** An optional birthday. Half-typed, it fails `validateProfile` instead of passing as blank. */
export function BirthdayField({ today, ...field }: BirthdayFieldProps): ReactNode {
  function noteIncomplete({ currentTarget: input }: KeyboardEvent<HTMLInputElement>): void {
    const next = input.validity.badInput ? INCOMPLETE_DATE : input.value;
    if (next !== field.value) field.onChange(next);
  }

  return (
    <DateField
      {...field}
      value={field.value === INCOMPLETE_DATE ? '' : field.value}
      min={EARLIEST_BIRTHDAY}
      max={today}
      autoComplete="off"
      onKeyUp={noteIncomplete}
    />
  );
}
