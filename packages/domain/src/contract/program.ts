import * as z from 'zod/mini';
import { ownerStatsSchema } from '../accounts/owner-stats';
import { locationsField } from '../reports/locations';
import { programSettingsSchema } from '../stores/store-fields';
import { defineCall } from './call';

export const getOwnerStats = defineCall({
  method: 'GET',
  path: '/store-owners/me/stats',
  summary: "Read the store's headline figures and its last seven days",
  callers: ['owner'],
  query: z.object({ locations: locationsField }),
  response: ownerStatsSchema,
  core: { addedFields: ['locations'] },
});

export const getSettings = defineCall({
  method: 'GET',
  path: '/store/settings',
  summary: "Read the program's settings",
  callers: ['owner'],
  response: programSettingsSchema,
});

export const updateSettings = defineCall({
  method: 'PATCH',
  path: '/store/settings',
  summary: "Change some of the program's settings",
  callers: ['owner'],
  isOwnerOnly: true,
  body: z.partial(programSettingsSchema),
  response: programSettingsSchema,
});
