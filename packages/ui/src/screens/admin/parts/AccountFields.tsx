import { MIN_PASSWORD_LENGTH } from '@regulars/domain/accounts';
import type { ReactNode } from 'react';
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
  return (
    <>
      <TextField label="Name" isRequired autoComplete="off" {...name} />
      <TextField label="Email" type="email" isRequired autoComplete="off" {...email} />
      {password && (
        <PasswordField
          label="Password"
          isRequired
          autoComplete="new-password"
          description={`Use ${MIN_PASSWORD_LENGTH} or more characters.`}
          {...password}
        />
      )}
    </>
  );
}
