import * as z from 'zod/mini';
import type { ErrorRoutes } from '../errors/error-routing';
import { formErrorsOf, type FormErrors } from '../errors/form-errors';
import { requiredText, uuid } from '../fields/requests';
import { emailField, newPasswordField } from './credentials';

export const accountDetailsSchema = z.object({ name: requiredText('Name'), email: emailField });
export const newAccountSchema = z.extend(accountDetailsSchema, { password: newPasswordField });
export const newOwnerSchema = z.extend(newAccountSchema, { storeId: uuid('Store with ID') });
export const passwordBodySchema = z.object({ password: newPasswordField });

export type AccountDetails = z.output<typeof accountDetailsSchema>;
export type NewAccount = z.output<typeof newAccountSchema>;
export type NewOwner = z.output<typeof newOwnerSchema>;

export function validateAccountDetails(draft: AccountDetails): FormErrors<keyof AccountDetails> {
  return formErrorsOf(accountDetailsSchema, draft);
}

export function validateNewAccount(draft: NewAccount): FormErrors<keyof NewAccount> {
  return formErrorsOf(newAccountSchema, draft);
}

export function validateNewOwner(draft: NewOwner): FormErrors<keyof NewOwner> {
  return { ...(!draft.storeId && { storeId: 'Store is required' }), ...validateNewAccount(draft) };
}

const ACCOUNT_KEYWORDS = [
  ['email', 'email'],
  ['password', 'password'],
  ['name', 'name'],
] as const;

export const accountErrorRoutes: ErrorRoutes<keyof NewAccount> = {
  fields: ['name', 'email', 'password'],
  keywords: ACCOUNT_KEYWORDS,
};

export const ownerErrorRoutes: ErrorRoutes<keyof NewOwner> = {
  fields: ['storeId', 'name', 'email', 'password'],
  keywords: [['Store with ID', 'storeId'], ...ACCOUNT_KEYWORDS],
};
