import { MIN_PASSWORD_LENGTH } from '@regulars/domain/accounts';
import type { ReactNode } from 'react';
import { adminPartsMessages } from '../../../messages/en/staff/admin-parts';
import { useMessages } from '../../../messages/use-messages';
import type { FieldBinding } from '../../../patterns/Form/use-form';
import { PasswordField } from '../../../primitives/PasswordField/PasswordField';
import { TextField } from '../../../primitives/TextField/TextField';

interface AccountFieldsProps {
  name: FieldBinding<string>;
  email: FieldBinding<string>;
  /** Only a new account has one. */
  password?: FieldBinding<string>;
}

/** Someone else's sign-in details, so the browser is asked not to fill in the admin's own. */
export function AccountFields({ name, email, password }: AccountFieldsProps): ReactNode {
  const texts = useMessages(adminPartsMessages);
  return (
    <>
      <TextField label={texts.name} isRequired autoComplete="off" {...name} />
      <TextField label={texts.email} type="email" isRequired autoComplete="off" {...email} />
      {password && (
        <PasswordField
          label={texts.password}
          isRequired
          autoComplete="new-password"
          description={texts.passwordHint({ length: MIN_PASSWORD_LENGTH })}
          {...password}
        />
      )}
    </>
  );
}
