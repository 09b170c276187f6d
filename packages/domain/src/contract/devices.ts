import * as z from 'zod/mini';
import { deviceSchema } from '../devices/device';
import { acknowledgement } from '../fields/answers';
import { idParams } from '../fields/requests';
import { defineCall } from './call';

export const listDevices = defineCall({
  method: 'GET',
  path: '/store/devices',
  summary: "List the store's signed-in kiosks and tills, and the caller's own dashboards",
  callers: ['owner'],
  response: z.array(deviceSchema),
  isPaged: true,
});

export const revokeDevice = defineCall({
  method: 'DELETE',
  path: '/store/devices/{id}',
  summary: 'Sign a device out at once',
  callers: ['owner'],
  params: idParams,
  response: acknowledgement,
});
