import * as z from 'zod/mini';
import { meSchema } from '../accounts/account';
import { credentialsSchema, currentPasswordField, newPasswordField } from '../accounts/credentials';
import { acknowledgement } from '../fields/answers';
import { oneOf } from '../fields/requests';
import { defineCall } from './call';

export const login = defineCall({
  method: 'POST',
  path: '/auth/login',
  summary: "Sign in. In kiosk mode an owner's token may only make the customer calls",
  callers: 'anyone',
  query: z.object({ mode: z.optional(oneOf('Mode', ['kiosk'])) }),
  body: credentialsSchema,
  response: z.object({
    success: z.optional(z.boolean()),
    token: z.nullish(z.string()),
    role: z.nullish(z.string()),
  }),
  core: { addedFields: ['mode'] },
});

export const logout = defineCall({
  method: 'POST',
  path: '/auth/logout',
  summary: 'End this session',
  callers: ['admin', 'owner', 'cashier', 'kiosk'],
  response: acknowledgement,
});

export const changePassword = defineCall({
  method: 'POST',
  path: '/auth/password',
  summary: "Change one's own password, ending one's other sessions",
  callers: ['admin', 'owner', 'cashier'],
  body: z.object({ currentPassword: currentPasswordField, newPassword: newPasswordField }),
  response: acknowledgement,
});

export const getMe = defineCall({
  method: 'GET',
  path: '/store-owners/me',
  summary: 'Read the signed-in account and its store',
  callers: ['owner', 'cashier', 'kiosk'],
  response: meSchema,
  core: {},
});
