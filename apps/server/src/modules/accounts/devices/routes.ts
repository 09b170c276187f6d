import { listDevices, revokeDevice } from '@regulars/domain/contract';
import { route, type Route } from '../../../platform/http/route';
import { readDevices, signDeviceOut } from './service';

export const deviceRoutes: Route[] = [
  route(listDevices, ({ session, page, inStore }) =>
    inStore((tx) => readDevices(tx, session.id, page)),
  ),
  route(revokeDevice, async ({ params, inStore }) => {
    await inStore((tx) => signDeviceOut(tx, params.id));
    return { success: true } as const;
  }),
];
