import * as z from 'zod/mini';
import { formErrorsOf, type FormErrors } from '../errors/form-errors';
import { storeGroupFieldsSchema, type StoreGroupFields } from './store-group';

/** Only the name: the ids come from a list, and another server's need not be UUIDs. */
export function validateStoreGroup(draft: StoreGroupFields): FormErrors<'name'> {
  return formErrorsOf(z.pick(storeGroupFieldsSchema, { name: true }), draft);
}
