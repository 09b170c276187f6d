import { listDevices, revokeDevice } from '@regulars/domain/contract';
import { route } from '../../platform/http/route';
import type { Module } from '../../platform/module';
import { readDevices, signDeviceOut } from './service';

export const devices: Module = {
  routes: [
    route(listDevices, ({ session, page, inStore }) =>
      inStore((tx) => readDevices(tx, session.id, page)),
    ),
    route(revokeDevice, async ({ params, inStore }) => {
      await inStore((tx) => signDeviceOut(tx, params.id));
      return { success: true } as const;
    }),
  ],
};
