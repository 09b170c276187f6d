import { normalizeReferralCode } from '@regulars/domain/customers';
import type { ReactNode } from 'react';
import { BirthdayField } from '../BirthdayField/BirthdayField';
import { kioskProfileFieldsMessages } from '../../messages/en/kiosk-profile-fields';
import { useMessages } from '../../messages/use-messages';
import type { FieldBinding } from '../../patterns/Form/use-form';
import { Grid } from '../../primitives/Grid/Grid';
import { TextField } from '../../primitives/TextField/TextField';

interface ProfileFieldsProps {
  birthdayLabel: string;
  birthday: FieldBinding<string>;
  /** Left out in a store whose referrals are off. */
  referralCode: FieldBinding<string> | undefined;
  today: string;
}

/** The optional half of both registration forms. */
export function ProfileFields({
  birthdayLabel,
  birthday,
  referralCode,
  today,
}: ProfileFieldsProps): ReactNode {
  const texts = useMessages(kioskProfileFieldsMessages);
  return (
    <Grid columns={referralCode ? 2 : 1} gap={3} minColumnWidth={200} align="start">
      <BirthdayField {...birthday} label={birthdayLabel} today={today} />
      {referralCode && (
        <TextField
          {...referralCode}
          label={texts.referralCode}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          onChange={(code) => referralCode.onChange(normalizeReferralCode(code))}
        />
      )}
    </Grid>
  );
}
