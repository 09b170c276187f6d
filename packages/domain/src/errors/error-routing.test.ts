import { expect, test } from 'vitest';
import { newStoreSchema } from '../stores/store-fields';
import { formErrorsOf, routeRefusal } from '.';
import { ownerErrorRoutes, validateNewOwner, validatePasswordReset } from '../accounts';
import { storeErrorRoutes } from '../stores';

test.each([
  ['A store with this name exists', 'name'],
  ['This subdomain is taken', 'subdomain'],
  ['cloverApiKey should not be empty', 'cloverApiKey'],
  ['Invalid GHL key', 'ghlApiKey'],
  ['The database is busy', 'general'],
])('for a store, %j lands on %s', (message, field) => {
  expect(routeRefusal({ message }, storeErrorRoutes)).toEqual({ [field]: message });
});

test.each([
  ['Store with ID 7 has no such name', 'storeId'],
  ['This email or name is in use', 'email'],
  ['password is too weak', 'password'],
  ['name should not be empty', 'name'],
])('for an owner, %j lands on %s', (message, field) => {
  expect(routeRefusal({ message }, ownerErrorRoutes)).toEqual({ [field]: message });
});

test('a named field wins over a keyword', () => {
  const message = 'GHL fine token is too long';
  expect(routeRefusal({ message, field: 'ghlFineToken' }, storeErrorRoutes)).toEqual({
    ghlFineToken: message,
  });
});

test('our own messages would find their fields by keyword alone', () => {
  const errors = formErrorsOf(newStoreSchema, {
    name: '',
    subdomain: 'no spaces',
    cloverApiKey: '',
    ghlApiKey: '',
  });
  expect(Object.keys(errors)).toHaveLength(4);
  for (const [field, message] of Object.entries(errors)) {
    expect(routeRefusal({ message }, storeErrorRoutes)).toEqual({ [field]: message });
  }
});

test('account forms name every problem at once', () => {
  expect(validateNewOwner({ storeId: '', name: '', email: 'maya', password: 'short' })).toEqual({
    storeId: 'Store is required',
    name: 'Name is required',
    email: 'Please enter a valid email address',
    password: 'Password must be at least 8 characters long.',
  });
  expect(validatePasswordReset({ password: 'long enough', confirmation: 'long enuff' })).toEqual({
    confirmation: 'Passwords do not match.',
  });
});
