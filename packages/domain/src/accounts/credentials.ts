import * as z from 'zod/mini';
import { formErrorsOf, type FormErrors } from '../errors/form-errors';
import { text } from '../fields/requests';

const MAX_EMAIL_LENGTH = 254;
const MAX_PASSWORD_LENGTH = 256;
const MIN_LOGIN_PASSWORD_LENGTH = 6;
export const MIN_PASSWORD_LENGTH = 8;
const PASSWORDS_DIFFER = 'Passwords do not match.';

export const emailField = text('Email', MAX_EMAIL_LENGTH).check(
  z.minLength(1, 'Email is required'),
  z.toLowerCase(),
  z.regex(/^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/, 'Please enter a valid email address'),
);

const anyPassword = z
  .string('Password is required')
  .check(z.maxLength(MAX_PASSWORD_LENGTH, 'Password must be at most 256 characters long.'));

export const currentPasswordField = anyPassword.check(z.minLength(1, 'Password is required'));

export const newPasswordField = anyPassword.check(
  z.minLength(MIN_PASSWORD_LENGTH, 'Password must be at least 8 characters long.'),
);

/** To the server a short password is just a wrong one; the form says so before asking. */
export const credentialsSchema = z.object({ email: emailField, password: currentPasswordField });

export type Credentials = z.output<typeof credentialsSchema>;

export function validateLogin(draft: Credentials): FormErrors<keyof Credentials> {
  const password = currentPasswordField.check(
    z.minLength(MIN_LOGIN_PASSWORD_LENGTH, 'Password must be at least 6 characters'),
  );
  return formErrorsOf(z.object({ email: emailField, password }), draft);
}

export interface PasswordChange {
  currentPassword: string;
  newPassword: string;
}

export function validatePasswordChange(
  draft: PasswordChange & { confirmation: string },
): FormErrors<keyof PasswordChange | 'confirmation'> {
  const schema = z.object({ currentPassword: currentPasswordField, newPassword: newPasswordField });
  return {
    ...formErrorsOf(schema, draft),
    ...(draft.confirmation !== draft.newPassword && { confirmation: PASSWORDS_DIFFER }),
  };
}

export interface PasswordReset {
  password: string;
  confirmation: string;
}

export function validatePasswordReset(draft: PasswordReset): FormErrors<keyof PasswordReset> {
  return {
    ...formErrorsOf(z.object({ password: newPasswordField }), draft),
    ...(draft.confirmation !== draft.password && { confirmation: PASSWORDS_DIFFER }),
  };
}
