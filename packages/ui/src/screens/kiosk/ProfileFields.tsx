import { EARLIEST_BIRTHDAY, normalizeReferralCode } from '@regulars/domain/customers';
import type { ReactNode } from 'react';
import type { FieldBinding } from '../../patterns/Form/use-form';
import { DateField } from '../../primitives/DateField/DateField';
import { Grid } from '../../primitives/Grid/Grid';
import { TextField } from '../../primitives/TextField/TextField';

/** Stands in for a half-typed date, which the browser reports as no date at all. */
const INCOMPLETE_DATE = 'incomplete';

interface ProfileFieldsProps {
  birthdayLabel: string;
  birthday: FieldBinding<string>;
  referralCode: FieldBinding<string>;
  today: string;
}

/** The optional half of both registration forms. */
export function ProfileFields({
  birthdayLabel,
  birthday,
  referralCode,
  today,
}: ProfileFieldsProps): ReactNode {
  function noteIncomplete({
    currentTarget: { validity, value },
  }: {
    currentTarget: HTMLInputElement;
  }): void {
    const next = validity.badInput ? INCOMPLETE_DATE : value;
    if (next !== birthday.value) birthday.onChange(next);
  }

  return (
    <Grid columns={2} gap={3} minColumnWidth={200} align="start">
      <DateField
        {...birthday}
        label={birthdayLabel}
        value={birthday.value === INCOMPLETE_DATE ? '' : birthday.value}
        min={EARLIEST_BIRTHDAY}
        max={today}
        autoComplete="off"
        onKeyUp={noteIncomplete}
      />
      <TextField
        {...referralCode}
        label="Referral Code (Optional)"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        onChange={(code) => referralCode.onChange(normalizeReferralCode(code))}
      />
    </Grid>
  );
}
